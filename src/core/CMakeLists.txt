pkg_check_modules(TOML REQUIRED IMPORTED_TARGET tomlplusplus)

kiln_library(kiln_core PCH STD PUBLIC glm::glm Threads::Threads PRIVATE PkgConfig::TOML nlohmann_json::nlohmann_json
    ${CMAKE_DL_LIBS})
target_include_directories(kiln_core PUBLIC "${PROJECT_SOURCE_DIR}/src")

if(LINUX)
    find_library(KILN_UTF8PROC utf8proc REQUIRED)
    target_link_libraries(kiln_core PRIVATE ${KILN_UTF8PROC})
endif()

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(widening _ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_)
    set_source_files_properties(system/Utf8PathsWindows.cpp PROPERTIES
        COMPILE_DEFINITIONS KILN_WIDENING_SYMBOL="__wrap_${widening}")
    target_link_options(kiln_core INTERFACE LINKER:--wrap=${widening})
endif()
