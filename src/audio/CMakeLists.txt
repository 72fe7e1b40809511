pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
kiln_library(kiln_audio PCH STD PUBLIC kiln_game PRIVATE PkgConfig::OPENAL PkgConfig::SNDFILE)
target_compile_definitions(kiln_audio PRIVATE AL_ALEXT_PROTOTYPES)
