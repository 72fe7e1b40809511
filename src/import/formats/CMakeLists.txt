# The order matters: Debian's Draco exports its own copies of tinygltf and stb_image, with other layouts.
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET tinygltf stb libwebp assimp draco)
find_package(meshoptimizer REQUIRED)

# Only kiln-import links this.
kiln_library(kiln_import_formats PCH STD PUBLIC kiln_import
    PRIVATE PkgConfig::FORMATS meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
