# find_package(Kiln) gives the targets Kiln::Game and Kiln::Widgets, and Kiln_QML_IMPORT_PATH.

include(CMakeFindDependencyMacro)
find_dependency(Qt5 5.15 COMPONENTS Gui Quick Widgets)

include("${CMAKE_CURRENT_LIST_DIR}/KilnTargets.cmake")
get_filename_component(Kiln_QML_IMPORT_PATH "${CMAKE_CURRENT_LIST_DIR}/../../qml" ABSOLUTE)
