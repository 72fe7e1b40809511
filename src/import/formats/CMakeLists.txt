pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET assimp draco libwebp stb tinygltf)
find_package(meshoptimizer REQUIRED)

# Only kiln-import links this.
kiln_library(kiln_import_formats PCH STD PUBLIC kiln_import
    PRIVATE PkgConfig::FORMATS meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
