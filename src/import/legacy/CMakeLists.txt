find_package(ZLIB REQUIRED)

# Turns a game of the Blender Game Engine into a project. Only kiln-tools links this.
kiln_library(kiln_legacy PCH STD PUBLIC kiln_core PRIVATE kiln_import kiln_logic ZLIB::ZLIB nlohmann_json::nlohmann_json)
