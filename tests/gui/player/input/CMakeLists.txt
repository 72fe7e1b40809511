kiln_tests(LIBS kiln_import kiln_player PkgConfig::SDL2)
