kiln_tests(ONCE LIBS kiln_test_editor kiln_modules kiln_import PROGRAMS kiln kiln-import kiln-player)
target_link_libraries(SeveralPlayersTest PRIVATE kiln_player)
