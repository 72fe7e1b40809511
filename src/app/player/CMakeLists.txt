add_executable(kiln-player main.cpp)
target_link_libraries(kiln-player PRIVATE kiln_link kiln_modules kiln_play kiln_player)
