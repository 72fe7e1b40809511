# For an IDE, or to build by hand: cmake -B .build/cpp && cmake --build .build/cpp
# Kiln needs none of this, and builds each module itself when it changes.
cmake_minimum_required(VERSION 3.16)
project(Modules LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" scripts/*.cpp plugins/*.cpp)
foreach(source IN LISTS sources)
    string(MAKE_C_IDENTIFIER "${source}" target)
    get_filename_component(name "${source}" NAME_WE)
    get_filename_component(folder "${source}" DIRECTORY)
    add_library(${target} MODULE "${source}")
    target_include_directories(${target} PRIVATE typings/cpp)
    set_target_properties(${target} PROPERTIES PREFIX "" OUTPUT_NAME "${name}"
        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${folder}")
endforeach()
