add_subdirectory(forms)
add_subdirectory(player)
add_subdirectory(editor)
