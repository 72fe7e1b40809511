add_executable(kiln-launch main.cpp)
if(LINUX)
    # It must need none of the game's libraries. Even loading C++'s would be most of its time.
    file(GLOB system CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/core/system/*Posix.cpp")
    target_sources(kiln-launch PRIVATE EnvironmentLinux.cpp ${system})
    target_include_directories(kiln-launch PRIVATE "${PROJECT_SOURCE_DIR}/src")
    target_link_options(kiln-launch PRIVATE -static-libstdc++ -static-libgcc LINKER:--gc-sections)
else()
    target_link_libraries(kiln-launch PRIVATE kiln_core)
endif()
if(WIN32)
    # It lies apart from the libraries, and has to start without them.
    target_link_options(kiln-launch PRIVATE -static)
endif()
