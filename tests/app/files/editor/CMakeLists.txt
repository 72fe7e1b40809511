kiln_tests(ONCE LIBS kiln_test_editor kiln_modules PROGRAMS kiln kiln-import)
