# SDL's own flags define a macro, which would keep the shared precompiled header from being used.
include_directories(SYSTEM ${SDL2_INCLUDE_DIRS})
kiln_tests(LIBS kiln_import kiln_player ${SDL2_LIBRARIES})
