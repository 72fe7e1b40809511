# Compiler and linker settings for every target.

option(KILN_MINIMAL "Build only a server that runs logic: no Qt, physics, sound, scripts or importers" OFF)
option(KILN_WERROR "Treat warnings as errors" OFF)
option(KILN_UNITY "Compile each folder as one unit. Turn it off for tools that need a command for each file" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# -O3 doubles the build time and gains nothing measurable. Assertions stay on: they guard users' files.
set(CMAKE_CXX_FLAGS_RELEASE "-O2")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(LINUX)
    add_compile_options(-fno-semantic-interposition)
    add_link_options(LINKER:--as-needed)
elseif(WIN32)
    add_compile_definitions(NOMINMAX UNICODE WIN32_LEAN_AND_MEAN _USE_MATH_DEFINES _WIN32_WINNT=0x0A00)
    # A folder's unit has more sections than the plain object format can count.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    # As on Linux, for which the limits on nesting in files are chosen.
    add_link_options(LINKER:--stack,8388608)
endif()
if(KILN_WERROR)
    add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports these falsely inside std::string and std::variant (GCC bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

find_program(KILN_CCACHE ccache)
if(KILN_CCACHE)
    # The settings let ccache work with precompiled headers, and share results between checkouts.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}"
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime "${KILN_CCACHE}")
endif()

find_program(KILN_MOLD mold)
if(KILN_MOLD AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()
