add_executable(kiln-bake main.cpp)
target_link_libraries(kiln-bake PRIVATE kiln_cli kiln_game kiln_import kiln_modules kiln_tools)
