pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium)
kiln_library(kiln_net PCH STD PUBLIC kiln_game PRIVATE PkgConfig::ENET PkgConfig::SODIUM)
target_compile_definitions(kiln_net PRIVATE KILN_VERSION="${PROJECT_VERSION}")
