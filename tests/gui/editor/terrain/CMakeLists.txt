kiln_tests(LIBS kiln_test_editor PROGRAMS kiln kiln-import kiln-player kiln-tools)
