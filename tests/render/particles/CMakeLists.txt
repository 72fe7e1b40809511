kiln_tests(LIBS kiln_test_studio kiln_modules kiln_import PROGRAMS kiln-import)
