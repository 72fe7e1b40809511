add_executable(kiln-plugin main.cpp)
target_include_directories(kiln-plugin PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(kiln-plugin PRIVATE kiln_core)
add_dependencies(kiln_script kiln-plugin)
