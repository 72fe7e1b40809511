# Fills share/kiln/licences with the notices of what is compiled into Kiln's programs. No shared library stands for
# these, so nothing that follows libraries to their packages would find them. An exported game gets the whole folder.

set(KILN_LICENCES "${PROJECT_BINARY_DIR}/share/kiln/licences")

# kiln_licence(NAME PACKAGES...)
# Writes NAME.txt from the first of the packages that is installed, under the name that Debian, vcpkg, MSYS2 or
# Homebrew gives it.
function(kiln_licence name)
    set(prefixes ${CMAKE_PREFIX_PATH} ${CMAKE_FIND_ROOT_PATH} ${CMAKE_SYSTEM_PREFIX_PATH} /usr)
    foreach(prefix IN LISTS prefixes)
        foreach(package IN LISTS ARGN)
            file(GLOB files LIST_DIRECTORIES false "${prefix}/share/doc/${package}/copyright"
                "${prefix}/share/${package}/copyright" "${prefix}/share/licenses/${package}/*"
                "${prefix}/opt/${package}/LICEN[CS]E*" "${prefix}/opt/${package}/[Cc][Oo][Pp][Yy]*")
            if(files)
                kiln_write_licence(${name} ${files})
                return()
            endif()
        endforeach()
    endforeach()
    if(NOT EXISTS "${KILN_LICENCES}/${name}.txt")
        message(WARNING "No licence was found for ${name}. Before passing Kiln or a game on, put it in "
            "${KILN_LICENCES}/${name}.txt")
    endif()
endfunction()

function(kiln_write_licence name)
    set(notice "")
    foreach(file IN LISTS ARGN)
        file(READ "${file}" text)
        string(APPEND notice "${text}")
    endforeach()
    # Debian only points to the common licences, which a player's computer may not have.
    string(REGEX MATCHALL "/usr/share/common-licenses/[-.A-Za-z0-9]*[A-Za-z0-9]" common "${notice}")
    list(REMOVE_DUPLICATES common)
    foreach(file IN LISTS common)
        if(EXISTS "${file}")
            file(READ "${file}" text)
            string(APPEND notice "\n\n==== ${file} ====\n\n${text}")
        endif()
    endforeach()
    file(WRITE "${KILN_LICENCES}/${name}.txt" "${notice}")
endfunction()

configure_file(LICENSE "${KILN_LICENCES}/Kiln.txt" COPYONLY)
kiln_licence(CLI11 libcli11-dev cli11)
kiln_licence(GLM libglm-dev glm)
kiln_licence(nlohmann-json nlohmann-json3-dev nlohmann-json)
# Its templates are compiled in even where the rest is a library.
kiln_licence(tomlplusplus libtomlplusplus-dev tomlplusplus)
# jni.h needs none: it only declares, and the Classpath exception lets a program use it on its own terms.
if(TARGET kiln-player)
    kiln_licence(pybind11 pybind11-dev pybind11)
    kiln_licence(Qt-UiTools qttools5-dev qt5-tools qt@5)
    kiln_licence(SDL2 libsdl2-dev sdl2 SDL2)
    kiln_licence(stb libstb-dev stb)
endif()
if(MINGW)
    kiln_licence(MinGW-w64 mingw-w64-common crt)
    kiln_licence(GCC-runtime gcc-mingw-w64-base gcc-libs)
endif()

install(DIRECTORY "${KILN_LICENCES}" DESTINATION share/kiln)
