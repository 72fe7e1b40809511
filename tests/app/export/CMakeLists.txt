kiln_tests(ONCE PROGRAMS kiln)
