# CPack reads this once for each kind of package, for the settings that differ between them.

if(CPACK_GENERATOR STREQUAL "DEB")
    # Kiln's parts keep their relative places in a folder of their own, and only the command is on the PATH.
    set(CPACK_PACKAGING_INSTALL_PREFIX /usr/lib/kiln)
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/PackageDebian.cmake")
endif()
