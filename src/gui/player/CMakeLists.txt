pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)
pkg_check_modules(SDL2 REQUIRED sdl2)

kiln_library(kiln_player MOC PCH QT
    PUBLIC kiln_game kiln_render Qt5::Gui
    PRIVATE kiln_link Qt5::Qml Qt5::Quick PkgConfig::EGL)
# Only its headers: see input/Sdl.h.
target_include_directories(kiln_player SYSTEM PRIVATE ${SDL2_INCLUDE_DIRS})
