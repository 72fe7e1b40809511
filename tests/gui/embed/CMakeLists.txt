kiln_tests(LIBS KilnWidgets PROGRAMS kiln kilnquickplugin)

add_test(NAME EmbeddingTestOnRenderThread COMMAND EmbeddingTest WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(EmbeddingTestOnRenderThread PROPERTIES ENVIRONMENT "QSG_RENDER_LOOP=threaded;QT_SCALE_FACTOR=2"
    TIMEOUT 300 RESOURCE_LOCK screen)
