kiln_tests(LIBS kiln_modules kiln_import ONCE)
