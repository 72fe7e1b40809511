# cmake -DFOLDER=dir -DOUTPUT=file -P EmbedText.cmake
# Writes every file below FOLDER as a C++ initialiser: {"relative/path", R"(text)"},

file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
set(entries "")
foreach(name IN LISTS names)
    file(READ "${FOLDER}/${name}" text)
    string(APPEND entries "{\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "${entries}")
