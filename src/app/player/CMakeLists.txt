add_executable(kiln-player main.cpp)
target_link_libraries(kiln-player PRIVATE kiln_cli kiln_import kiln_link kiln_player kiln_modules)
