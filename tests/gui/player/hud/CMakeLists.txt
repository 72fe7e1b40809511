add_library(kiln_test_player_show STATIC Show.cpp Show.h)
target_link_libraries(kiln_test_player_show PUBLIC kiln_import kiln_modules kiln_player kiln_test_support)
target_compile_options(kiln_test_player_show PRIVATE -O0)
target_precompile_headers(kiln_test_player_show REUSE_FROM kiln_test_support)

kiln_tests(LIBS kiln_test_player_show PROGRAMS kiln)

foreach(scale 1.5 2)
    add_test(NAME RivalsTestAtScale${scale} COMMAND RivalsTest)
    set_tests_properties(RivalsTestAtScale${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale} TIMEOUT 300
        RESOURCE_LOCK screen)
endforeach()
