# The .zip and, where NSIS is, the installer.

set(CPACK_GENERATOR ZIP)
find_program(KILN_MAKENSIS makensis)
if(KILN_MAKENSIS)
    list(APPEND CPACK_GENERATOR NSIS)
endif()

set(CPACK_PACKAGE_INSTALL_DIRECTORY Kiln)
set(CPACK_PACKAGE_EXECUTABLES kiln-editor Kiln)
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MUI_ICON "${PROJECT_SOURCE_DIR}/packaging/windows/kiln.ico")
set(CPACK_NSIS_MUI_UNIICON "${CPACK_NSIS_MUI_ICON}")
set(CPACK_NSIS_INSTALLED_ICON_NAME [[share\kiln\kiln.ico]])
install(FILES "${CPACK_NSIS_MUI_ICON}" DESTINATION share/kiln)

# Other programs use .scene and .prefab too, so Kiln offers to open those and takes over only .kiln.
set(endings kiln scene prefab)
set(kinds project scene prefab)
set(register [[
WriteRegStr HKCR "Kiln.@kind@" "" "Kiln @kind@"
WriteRegStr HKCR "Kiln.@kind@\DefaultIcon" "" "$INSTDIR\share\kiln\kiln.ico"
WriteRegStr HKCR "Kiln.@kind@\shell\open\command" "" '"$INSTDIR\bin\kiln-editor.exe" "%1"'
WriteRegStr HKCR ".@ending@\OpenWithProgids" "Kiln.@kind@" ""
]])
set(unregister [[
DeleteRegKey HKCR "Kiln.@kind@"
DeleteRegValue HKCR ".@ending@\OpenWithProgids" "Kiln.@kind@"
]])
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "WriteRegStr HKCR .kiln \"\" Kiln.project\n")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "DeleteRegKey HKCR .kiln\n")
foreach(ending kind IN ZIP_LISTS endings kinds)
    string(CONFIGURE "${register}" lines @ONLY)
    string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS "${lines}")
    string(CONFIGURE "${unregister}" lines @ONLY)
    string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "${lines}")
endforeach()
# SHCNE_ASSOCCHANGED, which has Explorer read them again.
foreach(commands CPACK_NSIS_EXTRA_INSTALL_COMMANDS CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS)
    string(APPEND ${commands} "System::Call 'shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)'\n")
endforeach()
