pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
kiln_library(kiln_physics PCH STD PUBLIC kiln_game PRIVATE PkgConfig::BULLET)

# Debian's Recast comes with no CMake or pkg-config file.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
target_include_directories(kiln_physics SYSTEM PRIVATE "${RECAST_INCLUDE_DIR}")
target_link_libraries(kiln_physics PRIVATE "${RECAST_LIBRARY}" "${DETOUR_LIBRARY}")
