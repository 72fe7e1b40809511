kiln_tests(LIBS kiln_modules kiln_import PROGRAMS kiln kiln-import kiln-tools ONCE)
