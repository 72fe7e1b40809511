kiln_tests(LIBS kiln_game kiln_import PROGRAMS kiln-import)
