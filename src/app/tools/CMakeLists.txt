add_executable(kiln-tools main.cpp RunCheck.cpp RunMaterial.cpp RunMove.cpp RunRender.cpp RunShaders.cpp RunWhy.cpp
    RunWhyHidden.cpp)
target_link_libraries(kiln-tools PRIVATE kiln_cli kiln_import kiln_player kiln_tools kiln_modules Qt5::Qml)
