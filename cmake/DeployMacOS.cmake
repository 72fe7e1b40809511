# Runs while installing on macOS: see Deploy.cmake. macdeployqt has programs find their libraries at ../Frameworks,
# which holds for a bundle's MacOS and for a template's bin alike.

set(KILN_PLUGINS PlugIns)
set(KILN_QML Resources/qml)
set(KILN_SDL Frameworks/libSDL2-2.0.0.dylib)

function(kiln_strip file)
    execute_process(COMMAND "${KILN_STRIP}" -x "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Apple's processors refuse code whose signature does not match, and stripping or patching spoils it. "-" signs with
# no identity.
function(kiln_sign)
    foreach(file IN LISTS ARGN)
        execute_process(COMMAND "${KILN_CODESIGN}" --force --sign - "${file}" COMMAND_ERROR_IS_FATAL ANY)
    endforeach()
endfunction()

# The Mach-O files below the folders of ROOT. Those of a framework have no ending to know them by.
function(kiln_find_code result root)
    list(TRANSFORM ARGN REPLACE ".+" "${root}/\\0/*" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files ${patterns})
    set(code "")
    foreach(file IN LISTS files)
        if(NOT IS_SYMLINK "${file}")
            file(READ "${file}" magic LIMIT 4 HEX)
            if(magic MATCHES "^(cffaedfe|cafebabe)$")
                list(APPEND code "${file}")
            endif()
        endif()
    endforeach()
    set(${result} "${code}" PARENT_SCOPE)
endfunction()

# ROOT is the Contents of a bundle, and PROGRAM the one that it starts.
function(kiln_run_macdeployqt root program with_qt with_qml)
    if(NOT KILN_DEPLOYQT)
        message(FATAL_ERROR "macdeployqt was not found. Name it with -DKILN_DEPLOYQT=FILE.")
    endif()
    file(WRITE "${root}/Info.plist" "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>"
        "<key>CFBundleExecutable</key><string>${program}</string></dict></plist>\n")
    kiln_find_code(options "${root}" MacOS lib)
    list(REMOVE_ITEM options "${root}/MacOS/${program}")
    list(TRANSFORM options PREPEND -executable=)
    if(NOT with_qt)
        list(APPEND options -no-plugins)
    endif()
    if(with_qml)
        list(APPEND options "-qmldir=${KILN_SOURCE}/packaging/imports")
    endif()
    # With no -qmldir, it would scan the QML files of the folder that it runs in.
    cmake_path(GET root PARENT_PATH bundle)
    execute_process(COMMAND "${KILN_DEPLOYQT}" "${bundle}" ${options} WORKING_DIRECTORY "${root}"
        COMMAND_ERROR_IS_FATAL ANY)
    file(REMOVE "${root}/Info.plist")
endfunction()

# It links only the system's libraries.
function(kiln_deploy_launcher file)
    kiln_strip("${file}")
    kiln_sign("${file}")
endfunction()

function(kiln_deploy_part root program with_qt with_qml)
    kiln_run_macdeployqt("${root}" "${program}" ${with_qt} ${with_qml})
    file(REMOVE "${root}/Resources/qt.conf")
    file(RENAME "${root}/MacOS" "${root}/bin")
    kiln_find_code(code "${root}" lib PlugIns Resources Frameworks bin)
    kiln_sign(${code})
endfunction()

function(kiln_deploy_installation root)
    # The libraries for other applications look for the programs in ../bin.
    file(CREATE_LINK MacOS "${root}/bin" SYMBOLIC)
    if(NOT KILN_PLAYER OR NOT root MATCHES "\\.app/Contents$")
        message(STATUS "Libraries stay where they are: only the editor in a prefix NAME.app/Contents gets copies")
        return()
    endif()
    # macdeployqt would patch the libraries of an earlier template too.
    file(REMOVE_RECURSE "${root}/share/kiln/player")
    kiln_add_standard_library("${root}")
    kiln_add_late_libraries("${root}")
    kiln_run_macdeployqt("${root}" kiln-editor TRUE TRUE)
endfunction()

function(kiln_seal_bundle root plist)
    if(NOT root MATCHES "\\.app/Contents$")
        return()
    endif()
    file(COPY "${plist}" DESTINATION "${root}")
    file(COPY "${KILN_SOURCE}/packaging/macos/kiln.icns" DESTINATION "${root}/Resources")
    kiln_find_code(code "${root}" lib PlugIns Resources Frameworks MacOS)
    list(REMOVE_ITEM code "${root}/MacOS/kiln-editor")
    cmake_path(GET root PARENT_PATH bundle)
    kiln_sign(${code} "${bundle}")
endfunction()
