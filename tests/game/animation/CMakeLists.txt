kiln_tests(LIBS kiln_modules kiln_import PROGRAMS kiln-import)

target_link_libraries(BonesTest PRIVATE kiln_allocations)
target_link_libraries(KeyframesTest PRIVATE kiln_allocations)
