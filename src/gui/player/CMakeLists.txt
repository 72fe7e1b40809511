pkg_check_modules(SDL2 REQUIRED sdl2)

kiln_library(kiln_player MOC PCH QT
    PUBLIC kiln_game kiln_net kiln_render Qt5::Gui Qt5::Quick
    PRIVATE kiln_link Qt5::Network)
if(LINUX)
    pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
    pkg_check_modules(XKB REQUIRED IMPORTED_TARGET xkbcommon-x11 xcb)
    target_link_libraries(kiln_player PRIVATE PkgConfig::EGL PkgConfig::XKB)
endif()
# Only its headers: see input/Sdl.h.
target_include_directories(kiln_player SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
add_dependencies(kiln_player kiln-forms)
