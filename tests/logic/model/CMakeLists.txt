kiln_tests(LIBS kiln_modules)
