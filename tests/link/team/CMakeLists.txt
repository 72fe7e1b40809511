kiln_tests(ONCE LIBS kiln_link kiln_tools)
