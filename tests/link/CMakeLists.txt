kiln_tests(LIBS kiln_link PROGRAMS kiln)
