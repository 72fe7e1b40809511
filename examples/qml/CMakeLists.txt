cmake_minimum_required(VERSION 3.16)
project(TwoGames CXX)

find_package(Kiln REQUIRED)

add_executable(two-games main.cpp)
target_link_libraries(two-games PRIVATE Kiln::Game Qt5::Quick)
target_compile_definitions(two-games PRIVATE FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
