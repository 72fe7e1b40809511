kiln_tests(ONCE LIBS kiln_test_editor kiln_tools PROGRAMS kiln kiln-editor kiln-import kiln-player kiln_test_robot)
