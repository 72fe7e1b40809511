add_subdirectory(cli)

add_subdirectory(bench)
add_subdirectory(editor)
add_subdirectory(import)
add_subdirectory(kiln)
add_subdirectory(player)
add_subdirectory(server)
add_subdirectory(tools)
