kiln_library(kiln_game PCH STD PUBLIC kiln_core kiln_logic PRIVATE nlohmann_json::nlohmann_json)
