# The .tar.gz and, where Debian's tools are, the .deb.

set(CPACK_GENERATOR TGZ)
find_program(KILN_SHLIBDEPS dpkg-shlibdeps)
if(KILN_SHLIBDEPS)
    list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${CPACK_PACKAGE_VENDOR}")
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Games are wired from logic bricks, get their interface from QML, and are tuned
while they run in a window beside the editor.")

# dpkg-shlibdeps finds what the programs and modules link, which takes in libpython and, with Qt's libraries, its
# platform and SVG plugins. The rest is loaded or started later.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(depends
    fonts-dejavu-core fonts-inter
    "libegl-mesa0 | libegl-vendor" libgl1-mesa-dri
    libsdl2-2.0-0
    qml-module-qtquick-controls2 qml-module-qtquick-layouts qml-module-qtquick-templates2
    qml-module-qtquick-window2 qml-module-qtquick2
    # For `kiln export`.
    bubblewrap python3)
# C++ modules, and completing Python.
set(recommends g++ python3-jedi)
# .blend files, Java, C#, Pure Data patches, and building docks or embedding a game.
set(suggests blender python3-numpy default-jdk-headless libmonosgen-2.0-1 mono-mcs puredata-core
    pkg-config qtbase5-dev qtdeclarative5-dev)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN recommends ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
list(JOIN suggests ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
