kiln_library(kiln_play PUBLIC kiln_cli kiln_game PRIVATE kiln_import)
target_compile_definitions(kiln_play PRIVATE KILN_VERSION="${PROJECT_VERSION}")
