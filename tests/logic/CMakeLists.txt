kiln_tests(LIBS kiln_logic)
