add_executable(kiln-editor main.cpp)
target_link_libraries(kiln-editor PRIVATE kiln_editor kiln_player kiln_modules)
