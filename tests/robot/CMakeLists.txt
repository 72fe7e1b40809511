# Qt loads it into an ordinary kiln-editor, which knows nothing of it.
add_library(kiln_test_robot MODULE Robot.cpp)
set_target_properties(kiln_test_robot PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/robot/generic")
target_link_libraries(kiln_test_robot PRIVATE Qt5::Test Qt5::Widgets)
target_compile_options(kiln_test_robot PRIVATE -O0)
