add_executable(kiln-tools main.cpp RunCheck.cpp RunMaterial.cpp RunRender.cpp RunWhyHidden.cpp RunShaders.cpp)
target_link_libraries(kiln-tools PRIVATE kiln_cli kiln_import kiln_player kiln_tools Qt5::Qml kiln_modules)
