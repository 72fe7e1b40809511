kiln_tests(ONCE LIBS kiln_test_editor PROGRAMS kiln-import)
