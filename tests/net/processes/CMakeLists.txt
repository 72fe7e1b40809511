kiln_tests(LIBS kiln_modules kiln_import PROGRAMS kiln kiln-server kiln-tools ONCE)
