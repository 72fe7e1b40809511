kiln_tests(LIBS kiln_editor kiln_modules PROGRAMS kiln-import)

foreach(scale 1.5 2)
    add_test(NAME ViewportTestAtScale${scale} COMMAND ViewportTest WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(ViewportTestAtScale${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale} TIMEOUT 300
        RESOURCE_LOCK screen)
endforeach()
