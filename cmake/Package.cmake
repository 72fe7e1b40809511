# What `cpack` makes of an installation. The packages go to the build's folder `packages`.

set(CPACK_PACKAGE_NAME Kiln)
set(CPACK_PACKAGE_VENDOR "Kiln's developers")
string(TOLOWER "kiln-${PROJECT_VERSION}-${KILN_PLATFORM}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D game engine and editor")
set(CPACK_PROJECT_CONFIG_FILE "${CMAKE_CURRENT_LIST_DIR}/PackageOptions.cmake")
set(CPACK_RESOURCE_FILE_LICENSE "${KILN_LICENCES}/Kiln.txt")
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# CPack's source package would take the build folder with it; `git archive` makes a better one.
set(CPACK_SOURCE_GENERATOR "")

if(WIN32)
    include("${CMAKE_CURRENT_LIST_DIR}/PackageWindows.cmake")
elseif(APPLE)
    set(CPACK_GENERATOR DragNDrop)
    set(CPACK_DMG_VOLUME_NAME Kiln)
    set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
    set(CPACK_PACKAGING_INSTALL_PREFIX /Kiln.app/Contents)
else()
    include("${CMAKE_CURRENT_LIST_DIR}/PackageLinux.cmake")
endif()

include(CPack)
