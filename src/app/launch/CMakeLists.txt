add_executable(kiln-launch main.cpp)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_sources(kiln-launch PRIVATE EnvironmentLinux.cpp)
endif()
target_link_libraries(kiln-launch PRIVATE kiln_core)
if(WIN32)
    # It lies apart from the libraries, and has to start without them.
    target_link_options(kiln-launch PRIVATE -static)
endif()
