kiln_tests(ONCE LIBS kiln_test_editor kiln_modules kiln_tools PROGRAMS kiln kiln-import kiln-tools)
