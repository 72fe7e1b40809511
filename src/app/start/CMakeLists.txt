# Every program gets these through kiln_core. Nothing refers to them, so in a static library the linker would drop them.
enable_language(RC)
add_library(kiln_start OBJECT StartWindows.cpp program.rc)
set_source_files_properties(program.rc PROPERTIES OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
target_sources(kiln_core INTERFACE "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:$<TARGET_OBJECTS:kiln_start>>")
