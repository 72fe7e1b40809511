add_executable(kiln main.cpp)
target_link_libraries(kiln PRIVATE kiln_cli)
add_dependencies(kiln kiln-bake kiln-bench kiln-import kiln-launch kiln-player kiln-server kiln-tools)
