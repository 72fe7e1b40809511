kiln_tests(ONCE LIBS kiln_test_editor kiln_modules
    PROGRAMS kiln kiln-editor kiln-import kiln-player kiln-server kiln-tools kiln_test_robot)
target_link_libraries(ImportGameTest PRIVATE kiln_test_blend)
