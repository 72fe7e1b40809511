add_subdirectory(player)
add_subdirectory(editor)
