pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
kiln_library(kiln_physics PCH STD PUBLIC kiln_game PRIVATE PkgConfig::BULLET)
