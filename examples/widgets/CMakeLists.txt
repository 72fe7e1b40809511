cmake_minimum_required(VERSION 3.16)
project(GameInWidgets CXX)

find_package(Kiln REQUIRED)

add_executable(game-in-widgets main.cpp)
target_link_libraries(game-in-widgets PRIVATE Kiln::Widgets)
target_compile_definitions(game-in-widgets PRIVATE FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
