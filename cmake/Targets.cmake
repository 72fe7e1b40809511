# How Kiln's libraries, programs and tests are declared.

include("${CMAKE_CURRENT_LIST_DIR}/OldDriver.cmake")

# Drops from a list of sources those for other systems. *Posix.cpp is for Linux and macOS; *Linux.cpp, *Mac.cpp and
# *Windows.cpp are for one system; *Other.cpp is for those that have no file of the same stem in the list.
function(kiln_keep_own_system listVariable)
    set(sources ${${listVariable}})
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "(Posix|Linux|Mac)\\.(cpp|h)$")
    elseif(APPLE)
        list(FILTER sources EXCLUDE REGEX "(Windows|Linux)\\.(cpp|h)$")
    else()
        list(FILTER sources EXCLUDE REGEX "(Windows|Mac)\\.(cpp|h)$")
    endif()
    foreach(source IN LISTS sources)
        if(source MATCHES "^(.*)(Posix|Linux|Mac|Windows)\\.cpp$")
            list(REMOVE_ITEM sources "${CMAKE_MATCH_1}Other.cpp")
        endif()
    endforeach()
    set(${listVariable} ${sources} PARENT_SCOPE)
endfunction()

# Has a top-level FOLDER of the checkout appear in PARENT. Windows lets few users make symbolic links, so there it is
# copied each time that CMake runs.
function(kiln_mirror folder parent)
    if(CMAKE_HOST_WIN32)
        file(COPY "${PROJECT_SOURCE_DIR}/${folder}" DESTINATION "${parent}")
    else()
        file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${parent}/${folder}" SYMBOLIC)
    endif()
endfunction()

# Gives TARGET the precompiled header of one kind: STD, QT (Core and Gui) or WIDGETS.
function(kiln_precompile target kind)
    set(headers <algorithm> <array> <filesystem> <functional> <map> <memory> <optional> <span> <string>
        <unordered_map> <variant> <vector> <glm/glm.hpp> <glm/gtc/quaternion.hpp>)
    if(kind STREQUAL "QT")
        list(APPEND headers <QObject> <QGuiApplication> <QOpenGLContext> <QVariant>)
    elseif(kind STREQUAL "WIDGETS")
        list(APPEND headers <QAction> <QApplication> <QBoxLayout> <QLabel> <QMouseEvent> <QPainter> <QWidget>)
    endif()
    target_precompile_headers(${target} PRIVATE ${headers})
endfunction()

# Compiles the sources of each folder of TARGET as one unit, which takes a fifth of the time because their headers
# are read once. Names in unnamed namespaces must therefore differ within a folder.
function(kiln_unite target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    # windows.h takes hundreds of plain words for its macros.
    list(FILTER sources EXCLUDE REGEX "Windows\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
        string(MAKE_C_IDENTIFIER "${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${KILN_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# kiln_library(NAME [PCH kind] [MOC] [FLAT] [PUBLIC libs...] [PRIVATE libs...])
# A static library of every source in the current folder and, unless FLAT, below it.
function(kiln_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MOC;FLAT" "PCH" "PUBLIC;PRIVATE")
    if(arg_FLAT)
        file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    else()
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    endif()
    kiln_keep_own_system(sources)
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ${arg_MOC} LINKER_LANGUAGE CXX)
    # CMake 3.25 does not run moc again for a header that is only new to the list.
    string(MD5 listing "${sources}")
    if(arg_MOC AND NOT listing STREQUAL "${KILN_LISTING_${name}}")
        file(REMOVE "${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp")
        set(KILN_LISTING_${name} ${listing} CACHE INTERNAL "")
    endif()
    target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    kiln_unite(${name})
    if(arg_PCH)
        kiln_precompile(${name} ${arg_PCH})
    endif()
endfunction()

set(KILN_TEST_SECONDS 300 CACHE STRING "How long one test program may run")

# kiln_tests(LIBS libs... [PROGRAMS programs...] [ONCE])
# One Qt Test program for each *Test.cpp in the current folder. PROGRAMS are built first, for tests that start them.
# A test that links or starts something that draws runs a second time, as NAMEOnGl33, with only OpenGL 3.3,
# unless ONCE says that it does not look at what is drawn.
function(kiln_tests)
    cmake_parse_arguments(PARSE_ARGV 0 arg "ONCE" "" "LIBS;PROGRAMS")
    set(drawing ${arg_LIBS} ${arg_PROGRAMS})
    list(FILTER drawing INCLUDE REGEX "^kiln$|render|studio|player|editor|tools")
    file(GLOB sources CONFIGURE_DEPENDS *Test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
        target_link_libraries(${name} PRIVATE kiln_test_start kiln_test_support ${arg_LIBS})
        target_compile_options(${name} PRIVATE -O0)
        target_precompile_headers(${name} REUSE_FROM kiln_test_support)
        if(arg_PROGRAMS)
            add_dependencies(${name} ${arg_PROGRAMS})
        endif()
        add_dependencies(tests ${name})
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
        set_tests_properties(${name} PROPERTIES TIMEOUT ${KILN_TEST_SECONDS})
        set(runs ${name})
        if(drawing AND NOT arg_ONCE)
            list(APPEND runs ${name}OnGl33)
            add_test(NAME ${name}OnGl33 COMMAND ${name} WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
            set_tests_properties(${name}OnGl33 PROPERTIES TIMEOUT ${KILN_TEST_SECONDS}
                ENVIRONMENT "${KILN_OLD_DRIVER}")
        endif()
        # Under ctest -j, a window that opens would take the keyboard and the pointer from another test.
        if(drawing AND CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/(app|gui|link)(/|$)")
            set_tests_properties(${runs} PROPERTIES RESOURCE_LOCK screen)
        endif()
    endforeach()
endfunction()
