kiln_tests(ONCE LIBS Qt5::Gui PROGRAMS kiln kiln-import kiln-launch kiln-player kiln-server kiln-tools)
