find_package(CLI11 REQUIRED)

kiln_library(kiln_cli PUBLIC kiln_core PRIVATE kiln_game CLI11::CLI11)
target_compile_definitions(kiln_cli PRIVATE KILN_VERSION="${PROJECT_VERSION}")
