add_executable(kiln-editor main.cpp EditorCost.cpp)
kiln_unite(kiln-editor)
target_link_libraries(kiln-editor PRIVATE kiln_cli kiln_editor kiln_player kiln_modules)
