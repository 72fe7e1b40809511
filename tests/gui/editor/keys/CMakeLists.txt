kiln_tests(LIBS kiln_test_editor PROGRAMS kiln kiln-player ONCE)
