kiln_tests(ONCE LIBS Qt5::Gui PROGRAMS kiln)
