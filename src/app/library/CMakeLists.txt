# What other applications link: Kiln::Game, Kiln::Widgets, and the plugin for `import Kiln 1.0`.

set(public "${PROJECT_SOURCE_DIR}/include")
set(gui "${PROJECT_SOURCE_DIR}/src/gui")
if(APPLE)
    set(origin @loader_path)
else()
    set(origin $ORIGIN)
endif()

add_library(KilnGame SHARED EmbeddedGame.cpp "${public}/kiln/EmbeddedGame.h" "${gui}/embed/GameHost.cpp"
    "${gui}/embed/GuestContext.cpp")
target_link_libraries(KilnGame PUBLIC Qt5::Gui PRIVATE kiln_import kiln_modules kiln_player)
target_include_directories(KilnGame PUBLIC "$<BUILD_INTERFACE:${public}>" "$<INSTALL_INTERFACE:include>")
if(NOT APPLE)
    target_link_options(KilnGame PRIVATE LINKER:--exclude-libs,ALL)
endif()
add_dependencies(KilnGame kiln-import)

add_library(KilnWidgets SHARED GameWidget.cpp "${public}/kiln/GameWidget.h")
target_link_libraries(KilnWidgets PUBLIC KilnGame Qt5::Widgets)

add_library(kilnquickplugin MODULE "${gui}/quick/GameView.cpp" "${gui}/quick/QuickPlugin.cpp")
target_link_libraries(kilnquickplugin PRIVATE KilnGame Qt5::Quick)
set_target_properties(kilnquickplugin PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/qml/Kiln"
    INSTALL_RPATH "${origin}/../..")
foreach(file qmldir plugins.qmltypes)
    configure_file("${gui}/quick/${file}" "${PROJECT_BINARY_DIR}/lib/qml/Kiln/${file}" COPYONLY)
endforeach()

foreach(target KilnGame KilnWidgets kilnquickplugin)
    set_target_properties(${target} PROPERTIES AUTOMOC ON CXX_VISIBILITY_PRESET hidden)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
    kiln_unite(${target})
endforeach()
foreach(name Game Widgets)
    set_target_properties(Kiln${name} PROPERTIES EXPORT_NAME ${name} VERSION ${PROJECT_VERSION}
        SOVERSION ${PROJECT_VERSION_MAJOR} LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib" INSTALL_RPATH "${origin}")
endforeach()
