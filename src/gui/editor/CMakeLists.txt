find_package(KF5SyntaxHighlighting REQUIRED)
pkg_get_variable(pythonPrefix python3-embed prefix)

kiln_library(kiln_editor MOC PCH WIDGETS
    PUBLIC kiln_game kiln_link kiln_render Qt5::Widgets
    PRIVATE kiln_audio kiln_import kiln_logic kiln_physics kiln_player kiln_script kiln_tools Qt5::Svg)
target_link_libraries(kiln_editor PRIVATE KF5::SyntaxHighlighting)
target_compile_definitions(kiln_editor PRIVATE KILN_PYTHON_PROGRAM="${pythonPrefix}/bin/python3")

# Every icon in the folder is compiled in, so adding one needs no list to be kept.
file(GLOB resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg theme/*.qss
    code/complete/*.txt code/syntax/*.xml code/themes/*.theme)
list(TRANSFORM resources REPLACE ".+" "<file alias=\"\\0\">${CMAKE_CURRENT_SOURCE_DIR}/\\0</file>")
list(JOIN resources "\n" resources)
file(CONFIGURE OUTPUT editor.qrc CONTENT "<RCC><qresource>\n@resources@\n</qresource></RCC>\n" @ONLY)
qt5_add_resources(resourceSource "${CMAKE_CURRENT_BINARY_DIR}/editor.qrc")
target_sources(kiln_editor PRIVATE ${resourceSource})
