add_executable(kiln-bench main.cpp Workloads.cpp)
target_link_libraries(kiln-bench PRIVATE kiln_cli kiln_import kiln_player kiln_modules)
