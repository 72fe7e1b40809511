kiln_tests(LIBS kiln_import kiln_modules)
