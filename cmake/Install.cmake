# What `cmake --install` puts where. Kiln's parts find each other by these relative places, so the prefix may move.

include(CMakePackageConfigHelpers)

set(KILN_BIN bin)
if(WIN32)
    set(KILN_PLATFORM windows)
elseif(APPLE)
    set(KILN_PLATFORM macos)
    # The prefix is a bundle's Contents, and only a program in this folder counts as the bundle's.
    set(KILN_BIN MacOS)
else()
    set(KILN_PLATFORM linux)
endif()

# A minimal build has only some of them.
set(KILN_PROGRAMS kiln kiln-bake kiln-bench kiln-editor kiln-import kiln-launch kiln-player kiln-plugin kiln-server
    kiln-tools)
foreach(program IN LISTS KILN_PROGRAMS)
    if(TARGET ${program})
        install(TARGETS ${program} DESTINATION ${KILN_BIN})
    endif()
endforeach()
install(FILES LICENSE DESTINATION share/kiln)
include("${CMAKE_CURRENT_LIST_DIR}/PackageLicences.cmake")

if(TARGET kiln-editor)
    install(TARGETS KilnGame KilnWidgets EXPORT KilnTargets RUNTIME DESTINATION bin LIBRARY DESTINATION lib
        ARCHIVE DESTINATION lib)
    install(TARGETS kiln-forms kiln-python DESTINATION lib/kiln)
    install(TARGETS kilnquickplugin DESTINATION lib/qml/Kiln)
    install(FILES src/gui/quick/qmldir src/gui/quick/plugins.qmltypes DESTINATION lib/qml/Kiln)
    install(DIRECTORY include/kiln DESTINATION include)
    install(DIRECTORY assets languages qml DESTINATION share/kiln PATTERN sources EXCLUDE PATTERN __pycache__ EXCLUDE)
    # For the Help menu. The README has the manual's contents.
    install(DIRECTORY docs DESTINATION share/kiln)
    install(FILES README.md DESTINATION share/kiln)

    write_basic_package_version_file("${PROJECT_BINARY_DIR}/KilnConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)
    install(EXPORT KilnTargets NAMESPACE Kiln:: DESTINATION lib/cmake/Kiln)
    install(FILES cmake/KilnConfig.cmake "${PROJECT_BINARY_DIR}/KilnConfigVersion.cmake" DESTINATION lib/cmake/Kiln)

    if(UNIX)
        install(PROGRAMS packaging/completion/words DESTINATION share/kiln/completion)
        install(FILES packaging/completion/kiln.bash DESTINATION share/bash-completion/completions RENAME kiln)
        install(FILES packaging/completion/_kiln DESTINATION share/zsh/site-functions)
        install(FILES packaging/completion/kiln.fish DESTINATION share/fish/vendor_completions.d)
    endif()
    if(KILN_PLATFORM STREQUAL "linux")
        # A package's triggers refresh the desktop's caches of these.
        install(FILES packaging/linux/kiln.desktop DESTINATION share/applications)
        install(FILES packaging/linux/kiln.xml DESTINATION share/mime/packages)
        install(FILES assets/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME kiln.svg)
    endif()
endif()

if(WIN32 OR APPLE)
    include("${CMAKE_CURRENT_LIST_DIR}/Deploy.cmake")
else()
    install(CODE "message(FATAL_ERROR \"On Linux, `kiln pack-player` gathers the player template.\")"
        COMPONENT player EXCLUDE_FROM_ALL)
endif()
if(TARGET kiln-editor)
    include("${CMAKE_CURRENT_LIST_DIR}/Package.cmake")
endif()
