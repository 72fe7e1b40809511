kiln_library(kiln_render PCH STD PUBLIC kiln_core Qt5::Gui)
target_precompile_headers(kiln_render PRIVATE <QOpenGLFunctions_3_3_Core>)

# The shaders are part of the library, so that no game can be shipped without them.
set(embed "${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake")
file(GLOB_RECURSE shaders CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/shaders/*")
set(standard "${PROJECT_SOURCE_DIR}/assets/library/standard.surface")
string(MD5 listing "${shaders}") # In the command, so that it runs again when a file is only renamed or removed.
add_custom_command(OUTPUT ShaderFiles.inc DEPENDS ${shaders} "${standard}" "${embed}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/shaders" "-DEXTRA=${standard}" -DOUTPUT=ShaderFiles.inc
    -DLISTING=${listing} -P "${embed}" VERBATIM)
target_sources(kiln_render PRIVATE ShaderFiles.inc)
target_include_directories(kiln_render PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
