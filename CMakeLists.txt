cmake_minimum_required(VERSION 3.25)
project(Kiln VERSION 0.1.0 DESCRIPTION "A 3D game engine and editor" LANGUAGES CXX)

include(cmake/Toolchain.cmake)
include(cmake/Targets.cmake)

find_package(Qt5 5.15 REQUIRED COMPONENTS Core Gui Network Qml Quick Svg Test Widgets)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)

# Each folder may use only those before it; .ci/check_layers.py holds the includes to that.
add_subdirectory(src/core)
add_subdirectory(src/logic)
add_subdirectory(src/game)
add_subdirectory(src/physics)
add_subdirectory(src/audio)
add_subdirectory(src/render)
add_subdirectory(src/script)
add_subdirectory(src/import)
add_subdirectory(src/link)
add_subdirectory(src/tools)
add_subdirectory(src/gui)
add_subdirectory(src/app)

# Programs find their data at ../share/kiln, in the build tree as in an installation.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/kiln")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include" SYMBOLIC)
foreach(folder assets languages qml)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/share/kiln/${folder}" SYMBOLIC)
endforeach()

include(cmake/Install.cmake)

enable_testing()
add_subdirectory(tests EXCLUDE_FROM_ALL)
