# The tests write their own sound files.
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)

kiln_tests(LIBS kiln_modules kiln_import PkgConfig::SNDFILE)
