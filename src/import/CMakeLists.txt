# What the editor and the player link: it starts kiln-import, and holds no format library.
kiln_library(kiln_import FLAT PCH STD PUBLIC kiln_core)

if(KILN_MINIMAL)
    pkg_check_modules(ZSTD IMPORTED_TARGET libzstd)
else()
    pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET libzstd)
    add_subdirectory(formats)
    add_subdirectory(legacy)
endif()
if(ZSTD_FOUND)
    target_link_libraries(kiln_import PRIVATE PkgConfig::ZSTD)
    target_compile_definitions(kiln_import PRIVATE KILN_HAS_ZSTD)
endif()
