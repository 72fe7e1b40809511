file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(kiln-tools ${sources})
kiln_unite(kiln-tools)
target_link_libraries(kiln-tools PRIVATE kiln_cli kiln_import kiln_legacy kiln_play kiln_player kiln_tools kiln_modules
    Qt5::Qml)
