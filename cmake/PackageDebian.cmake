# Runs between installing in /usr/lib/kiln and making the .deb, and puts what the system looks for where it looks.

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(kiln "${usr}/lib/kiln")

file(MAKE_DIRECTORY "${usr}/bin" "${usr}/share/doc/kiln")
file(CREATE_LINK ../lib/kiln/bin/kiln "${usr}/bin/kiln" SYMBOLIC)
foreach(folder applications bash-completion fish icons mime zsh)
    file(RENAME "${kiln}/share/${folder}" "${usr}/share/${folder}")
endforeach()
file(RENAME "${usr}/share/zsh/site-functions" "${usr}/share/zsh/vendor-completions")

# find_package(Kiln) looks here unasked. Links would not do, because these files find the rest from their own paths.
foreach(file KilnConfig.cmake KilnConfigVersion.cmake)
    file(WRITE "${kiln}/cmake/${file}" "include(\"\${CMAKE_CURRENT_LIST_DIR}/../lib/cmake/Kiln/${file}\")\n")
endforeach()

file(READ "${kiln}/share/kiln/LICENSE" licence)
file(WRITE "${usr}/share/doc/kiln/copyright"
    "${licence}\nThe notices of what is compiled into Kiln are in /usr/lib/kiln/share/kiln/licences.\n")

# The package must not depend on its maker's umask.
execute_process(COMMAND chmod -R u+w,go-w,a+rX "${usr}" COMMAND_ERROR_IS_FATAL ANY)
