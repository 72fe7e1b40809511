# cmake -DFOLDER=dir -DEXTRA=file -DOUTPUT=file -P EmbedText.cmake
# Writes every file below FOLDER, and EXTRA as if it lay there, as a C++ initialiser: {"relative/path", R"(text)"},

set(entries "")
macro(embed file name)
    file(READ "${file}" text)
    string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
endmacro()

file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
foreach(name IN LISTS names)
    embed("${FOLDER}/${name}" "${name}")
endforeach()
cmake_path(GET EXTRA FILENAME name)
embed("${EXTRA}" "${name}")
file(WRITE "${OUTPUT}" "${entries}")
