kiln_tests(ONCE LIBS kiln_link)
