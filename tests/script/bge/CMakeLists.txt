# These need no engine, so they run in the Python that Kiln embeds, on its own.
pkg_get_variable(python_prefix python3-embed prefix)
file(GLOB suites CONFIGURE_DEPENDS test_*.py)
foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    add_test(NAME ${name} COMMAND "${python_prefix}/bin/python3" -B -m unittest ${name}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    set_tests_properties(${name} PROPERTIES TIMEOUT 300
        ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/languages/python/legacy")
endforeach()
