pkg_check_modules(TOML REQUIRED IMPORTED_TARGET tomlplusplus)

kiln_library(kiln_core PCH STD PUBLIC glm::glm Threads::Threads PRIVATE PkgConfig::TOML nlohmann_json::nlohmann_json)
target_include_directories(kiln_core PUBLIC "${PROJECT_SOURCE_DIR}/src")
