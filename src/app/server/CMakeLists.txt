add_executable(kiln-server main.cpp)
target_link_libraries(kiln-server PRIVATE kiln_cli kiln_game kiln_import kiln_modules)
