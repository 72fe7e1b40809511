find_package(embree 3 REQUIRED)

kiln_library(kiln_tools PCH STD PUBLIC kiln_core
    PRIVATE kiln_game kiln_logic kiln_script embree nlohmann_json::nlohmann_json)
