cmake_minimum_required(VERSION 3.25)
project(Kiln VERSION 0.1.0 DESCRIPTION "A 3D game engine and editor" LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

if(NOT KILN_MINIMAL)
    find_package(Qt5 5.15 REQUIRED COMPONENTS Core Gui Network Qml Quick Svg Test Widgets)
endif()
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)

# Each folder may use only those before it; .ci/check_layers.py holds the includes to that.
if(KILN_MINIMAL)
    set(folders core logic game import app)
else()
    set(folders core logic game physics audio net render script import link tools gui app)
endif()
foreach(folder IN LISTS folders)
    add_subdirectory(src/${folder})
endforeach()

# Programs find their data at ../share/kiln, in the build tree as in an installation.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/kiln")
kiln_mirror(include "${PROJECT_BINARY_DIR}")
foreach(data assets docs languages qml LICENSE README.md)
    kiln_mirror(${data} "${PROJECT_BINARY_DIR}/share/kiln")
endforeach()

include(cmake/Install.cmake)

if(NOT KILN_MINIMAL)
    enable_testing()
    add_subdirectory(tests EXCLUDE_FROM_ALL)
endif()
