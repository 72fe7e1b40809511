kiln_tests()
