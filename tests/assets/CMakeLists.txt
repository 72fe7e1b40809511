kiln_tests(PROGRAMS kiln)
