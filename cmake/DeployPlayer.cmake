# Runs while installing on Windows and macOS: see Deploy.cmake. docs/export.md describes the template.

# Gives the programs in ROOT what Qt and the player load while running, which nothing links.
function(kiln_add_late_libraries root)
    foreach(plugin IN LISTS KILN_SVG_PLUGINS)
        string(REGEX MATCH "[^/]+/[^/]+$" kind_and_name "${plugin}")
        kiln_copy("${plugin}" "${root}/${KILN_PLUGINS}/${kind_and_name}")
    endforeach()
    cmake_path(GET KILN_SDL FILENAME name)
    find_file(sdl ${name} PATHS ${KILN_LIBRARY_FOLDERS} NO_DEFAULT_PATH NO_CACHE REQUIRED)
    kiln_copy("${sdl}" "${root}/${KILN_SDL}")
endfunction()

function(kiln_add_standard_library root)
    file(COPY "${KILN_PYTHON_LIBRARY}/" DESTINATION "${root}/lib/python" NO_SOURCE_PERMISSIONS
        REGEX "/(__pycache__|config-[0-9][^/]*|lib-dynload|site-packages)$" EXCLUDE
        REGEX "/python[0-9.]+/test$" EXCLUDE)
    file(COPY "${KILN_PYTHON_LIBRARY}/lib-dynload/" DESTINATION "${root}/lib/python" NO_SOURCE_PERMISSIONS)
endfunction()

# Copies what FROM stands for, even if it is a link, and leaves the copy writable so that it can be patched.
function(kiln_copy from to)
    cmake_path(GET to PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${from}" "${to}")
    file(CHMOD "${to}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ
        WORLD_EXECUTE)
endfunction()

function(kiln_write_qt_conf folder)
    file(WRITE "${folder}/qt.conf" "[Paths]\nPrefix = ..\nPlugins = ${KILN_PLUGINS}\nQml2Imports = ${KILN_QML}\n")
endfunction()

# kiln_add_part(TEMPLATE NAME PROGRAM file [MODULE file] [OVER part] [QT] [QML] [PYTHON])
# Qt's tools work only on a whole program. So a part is deployed as one, and then loses what the part that it is laid
# OVER has already.
function(kiln_add_part template name)
    cmake_parse_arguments(PARSE_ARGV 2 arg "QT;QML;PYTHON" "PROGRAM;MODULE;OVER" "")
    message(STATUS "Gathering the player template's ${name}")
    set(root "${KILN_SCRATCH}/${name}.app/Contents")
    cmake_path(GET arg_PROGRAM FILENAME program)
    kiln_copy("${arg_PROGRAM}" "${root}/${KILN_BIN}/${program}")
    kiln_strip("${root}/${KILN_BIN}/${program}")
    if(arg_MODULE)
        cmake_path(GET arg_MODULE FILENAME module)
        kiln_copy("${arg_MODULE}" "${root}/lib/kiln/${module}")
        kiln_strip("${root}/lib/kiln/${module}")
    endif()
    if(arg_PYTHON)
        kiln_add_standard_library("${root}")
    endif()
    if(arg_QT)
        kiln_add_late_libraries("${root}")
    endif()
    kiln_deploy_part("${root}" "${program}" ${arg_QT} ${arg_QML})
    if(arg_QT)
        kiln_write_qt_conf("${root}/bin")
    endif()

    file(GLOB_RECURSE files RELATIVE "${root}" "${root}/*")
    foreach(file IN LISTS files)
        if(NOT arg_OVER OR NOT EXISTS "${template}/${arg_OVER}/${file}")
            cmake_path(GET file PARENT_PATH folder)
            file(COPY "${root}/${file}" DESTINATION "${template}/${name}/${folder}")
        endif()
    endforeach()
    file(REMOVE_RECURSE "${KILN_SCRATCH}")
endfunction()

# Takes the notice of every library that vcpkg or MSYS2 has installed, since one too many does no harm.
function(kiln_add_licences folder)
    file(COPY "${KILN_LICENCES}/" DESTINATION "${folder}")
    foreach(prefix IN LISTS KILN_PREFIXES)
        file(GLOB files LIST_DIRECTORIES false "${prefix}/share/*/copyright" "${prefix}/share/licenses/*/*")
        foreach(file IN LISTS files)
            cmake_path(GET file PARENT_PATH package)
            cmake_path(GET package FILENAME package)
            file(READ "${file}" text)
            file(APPEND "${folder}/${package}.txt" "${text}\n")
        endforeach()
    endforeach()
    if(KILN_PYTHON AND EXISTS "${KILN_PYTHON_LIBRARY}/LICENSE.txt")
        file(COPY_FILE "${KILN_PYTHON_LIBRARY}/LICENSE.txt" "${folder}/Python.txt")
    endif()
endfunction()

function(kiln_lay_out_template template)
    file(REMOVE_RECURSE "${template}" "${KILN_SCRATCH}")
    cmake_path(GET KILN_LAUNCH EXTENSION ending)
    kiln_copy("${KILN_LAUNCH}" "${template}/base/play${ending}")
    kiln_deploy_launcher("${template}/base/play${ending}")
    kiln_add_licences("${template}/base/licences")

    kiln_add_part("${template}" server PROGRAM "${KILN_SERVER}")
    if(KILN_PLAYER)
        kiln_add_part("${template}" player PROGRAM "${KILN_PLAYER}" QT)
        kiln_add_part("${template}" interfaces PROGRAM "${KILN_PLAYER}" OVER player QT QML)
        kiln_add_part("${template}" forms PROGRAM "${KILN_PLAYER}" MODULE "${KILN_FORMS}" OVER player QT)
        # The player has every library that the server has, so this part fits over either.
        kiln_add_part("${template}" python PROGRAM "${KILN_SERVER}" MODULE "${KILN_PYTHON}" OVER server PYTHON)
    endif()
    # Last, so that a template whose gathering failed is not taken for one.
    file(WRITE "${template}/template.toml" "format = 1\nplatform = \"${KILN_PLATFORM}\"\nkiln = \"${KILN_VERSION}\"\n")
endfunction()
