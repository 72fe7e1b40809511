add_custom_target(tests)

add_subdirectory(support)
# Nothing refers to its symbols, so in a static library the linker would drop it.
add_library(kiln_test_start OBJECT PrivateFolders.cpp)
target_link_libraries(kiln_test_start PRIVATE Qt5::Core)

file(GLOB_RECURSE lists CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */CMakeLists.txt)
list(FILTER lists EXCLUDE REGEX "^(support/)?CMakeLists.txt")
if(NOT LINUX)
    # The others need X11, Mesa or POSIX.
    list(FILTER lists INCLUDE REGEX "^(core|logic|game)/")
endif()
foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
