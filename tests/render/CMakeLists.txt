add_library(kiln_test_studio STATIC Studio.cpp Studio.h)
target_link_libraries(kiln_test_studio PUBLIC kiln_render kiln_test_support)
target_compile_options(kiln_test_studio PRIVATE -O0)
target_precompile_headers(kiln_test_studio REUSE_FROM kiln_test_support)

kiln_tests(LIBS kiln_test_studio)
