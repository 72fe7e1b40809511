kiln_library(kiln_game PCH STD PUBLIC kiln_core kiln_logic nlohmann_json::nlohmann_json)
