add_executable(kiln-bench main.cpp HudCost.cpp ScriptCost.cpp Workloads.cpp)
kiln_unite(kiln-bench)
target_link_libraries(kiln-bench PRIVATE kiln_cli kiln_import kiln_player kiln_modules)
