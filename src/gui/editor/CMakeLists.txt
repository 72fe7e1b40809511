kiln_library(kiln_editor MOC PCH WIDGETS
    PUBLIC kiln_game kiln_link kiln_render Qt5::Widgets
    PRIVATE kiln_import kiln_logic kiln_physics kiln_player kiln_tools Qt5::Svg)

# Every icon in the folder is compiled in, so adding one needs no list to be kept.
file(GLOB resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg theme/*.qss)
list(TRANSFORM resources REPLACE ".+" "<file alias=\"\\0\">${CMAKE_CURRENT_SOURCE_DIR}/\\0</file>")
list(JOIN resources "\n" resources)
file(CONFIGURE OUTPUT editor.qrc CONTENT "<RCC><qresource>\n@resources@\n</qresource></RCC>\n" @ONLY)
qt5_add_resources(resourceSource "${CMAKE_CURRENT_BINARY_DIR}/editor.qrc")
target_sources(kiln_editor PRIVATE ${resourceSource})
