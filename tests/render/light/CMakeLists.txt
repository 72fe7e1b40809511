kiln_tests(LIBS kiln_test_studio)
