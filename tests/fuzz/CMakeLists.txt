# libFuzzer brings the main(), so only .ci/fuzz links Main.cpp. It is compiled here to keep it from rotting.
file(GLOB sources CONFIGURE_DEPENDS targets/*.cpp)
add_library(kiln_test_fuzz STATIC Seeds.cpp Target.cpp libfuzzer/Main.cpp ${sources})
target_link_libraries(kiln_test_fuzz
    PRIVATE kiln_test_support kiln_import kiln_legacy kiln_link kiln_logic kiln_net kiln_render kiln_tools)
target_compile_options(kiln_test_fuzz PRIVATE -O0)
kiln_unite(kiln_test_fuzz)

kiln_tests(LIBS kiln_test_fuzz kiln_legacy PROGRAMS kiln-import ONCE)
