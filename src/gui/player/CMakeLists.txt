pkg_check_modules(EGL REQUIRED IMPORTED_TARGET egl)

kiln_library(kiln_player MOC PCH QT
    PUBLIC kiln_game kiln_render Qt5::Gui
    PRIVATE kiln_link Qt5::Qml Qt5::Quick PkgConfig::EGL)
