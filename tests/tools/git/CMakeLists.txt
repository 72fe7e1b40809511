kiln_tests(ONCE LIBS kiln_tools PROGRAMS kiln kiln-tools)
