# What `cmake --install` puts where. Kiln's parts find each other by these relative places, so the prefix may move.

include(CMakePackageConfigHelpers)

install(TARGETS kiln kiln-bake kiln-bench kiln-editor kiln-import kiln-player kiln-plugin kiln-server kiln-tools
    DESTINATION bin)
install(TARGETS KilnGame KilnWidgets EXPORT KilnTargets DESTINATION lib)
install(TARGETS kiln-forms kiln-python DESTINATION lib/kiln)
install(TARGETS kilnquickplugin DESTINATION lib/qml/Kiln)
install(FILES src/gui/quick/qmldir src/gui/quick/plugins.qmltypes DESTINATION lib/qml/Kiln)
install(DIRECTORY include/kiln DESTINATION include)
install(DIRECTORY assets languages qml DESTINATION share/kiln PATTERN sources EXCLUDE)
install(FILES LICENSE DESTINATION share/kiln)

write_basic_package_version_file("${PROJECT_BINARY_DIR}/KilnConfigVersion.cmake" COMPATIBILITY AnyNewerVersion)
install(EXPORT KilnTargets NAMESPACE Kiln:: DESTINATION lib/cmake/Kiln)
install(FILES cmake/KilnConfig.cmake "${PROJECT_BINARY_DIR}/KilnConfigVersion.cmake" DESTINATION lib/cmake/Kiln)
