add_library(kiln_test_editor STATIC EditorDriver.cpp EditorDriver.h Hands.cpp Hands.h)
target_link_libraries(kiln_test_editor PUBLIC kiln_editor kiln_test_support)
target_compile_options(kiln_test_editor PRIVATE -O0)
target_precompile_headers(kiln_test_editor REUSE_FROM kiln_test_support)

kiln_tests(ONCE LIBS kiln_test_editor PROGRAMS kiln kiln-editor kiln-import kiln-player)
