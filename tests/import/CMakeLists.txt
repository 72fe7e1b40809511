# The encoders make the compressed samples.
pkg_check_modules(ENCODERS REQUIRED IMPORTED_TARGET draco libwebp)
find_package(meshoptimizer REQUIRED)

kiln_tests(LIBS kiln_import PkgConfig::ENCODERS meshoptimizer::meshoptimizer PROGRAMS kiln-import)
