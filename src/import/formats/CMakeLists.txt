# The order matters: Debian's Draco exports its own copies of tinygltf and stb_image, with other layouts.
pkg_check_modules(FORMATS IMPORTED_TARGET tinygltf stb libwebp assimp draco)
if(NOT FORMATS_FOUND)
    pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET libwebp assimp draco)
endif()
find_package(meshoptimizer REQUIRED)

# Only kiln-import links this.
kiln_library(kiln_import_formats PCH STD PUBLIC kiln_import
    PRIVATE PkgConfig::FORMATS meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)

# vcpkg has those two as headers alone.
if(NOT FORMATS_LIBRARIES MATCHES tinygltf)
    find_path(KILN_TINYGLTF_HEADERS tiny_gltf.h REQUIRED)
    file(CONFIGURE OUTPUT HeaderLibraries.cpp CONTENT "#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION\n#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
    set(implementation "${CMAKE_CURRENT_BINARY_DIR}/HeaderLibraries.cpp")
    target_sources(kiln_import_formats PRIVATE "${implementation}")
    set_source_files_properties("${implementation}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -w)
    target_include_directories(kiln_import_formats SYSTEM PRIVATE "${KILN_TINYGLTF_HEADERS}")
endif()
