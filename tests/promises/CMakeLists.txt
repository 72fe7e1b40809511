kiln_tests(ONCE LIBS kiln_modules kiln_test_editor PROGRAMS kiln kiln-import kiln-player kiln-server kiln-tools)
set_tests_properties(FormatOneTest NewerFormatTest PROPERTIES RESOURCE_LOCK screen)
