add_executable(kiln-server main.cpp)
target_link_libraries(kiln-server PRIVATE kiln_modules kiln_play)
