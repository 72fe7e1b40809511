kiln_tests(LIBS kiln_modules kiln_import PROGRAMS kiln-import)

add_library(kiln_test_allocations OBJECT CountedAllocations.cpp)
target_include_directories(kiln_test_allocations PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(BonesTest PRIVATE kiln_test_allocations)
target_link_libraries(KeyframesTest PRIVATE kiln_test_allocations)
