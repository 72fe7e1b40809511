add_executable(kiln-plugin main.cpp)
target_include_directories(kiln-plugin PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(kiln-plugin PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(kiln_script kiln-plugin)
