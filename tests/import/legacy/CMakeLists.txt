find_package(ZLIB REQUIRED)

add_library(kiln_test_blend STATIC BlendWriter.cpp)
target_link_libraries(kiln_test_blend PUBLIC kiln_core PRIVATE ZLIB::ZLIB)
target_compile_options(kiln_test_blend PRIVATE -O0)

kiln_tests(LIBS kiln_test_blend kiln_legacy kiln_import kiln_modules nlohmann_json::nlohmann_json PROGRAMS kiln ONCE)
