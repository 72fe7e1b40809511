kiln_tests(LIBS kiln_import kiln_modules PROGRAMS kiln ONCE)
