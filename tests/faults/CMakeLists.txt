kiln_tests(ONCE LIBS kiln_test_editor kiln_test_player_show
    PROGRAMS kiln kiln-editor kiln-import kiln-player kiln_test_robot)
set_tests_properties(FullDiskTest KillsTest LongPlayTest MishapsTest PROPERTIES RESOURCE_LOCK screen)

foreach(scale 1.5 2)
    add_test(NAME MishapsTestAtScale${scale} COMMAND MishapsTest mouseSensorsFindWhatIsUnderThePointer)
    set_tests_properties(MishapsTestAtScale${scale} PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=${scale} TIMEOUT 300
        RESOURCE_LOCK screen)
endforeach()
