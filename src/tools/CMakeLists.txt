find_package(embree 3 REQUIRED)
find_package(LibArchive REQUIRED)
pkg_check_modules(libgit2 REQUIRED IMPORTED_TARGET libgit2)
pkg_check_modules(TOML REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_get_variable(pythonPrefix python3-embed prefix)

kiln_library(kiln_tools PCH STD PUBLIC kiln_core
    PRIVATE kiln_game kiln_import kiln_logic kiln_script embree LibArchive::LibArchive nlohmann_json::nlohmann_json
    PkgConfig::libgit2 PkgConfig::TOML Qt5::Gui Qt5::Network)
target_compile_definitions(kiln_tools PRIVATE KILN_VERSION="${PROJECT_VERSION}"
    KILN_PYTHON_PROGRAM="${pythonPrefix}/bin/python3")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Fontconfig REQUIRED)
    target_link_libraries(kiln_tools PRIVATE Fontconfig::Fontconfig)
endif()
