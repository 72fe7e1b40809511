pkg_check_modules(PYTHON REQUIRED IMPORTED_TARGET python3-embed)
pkg_get_variable(pythonPrefix python3-embed prefix)
find_path(KILN_PYBIND11_HEADERS pybind11/embed.h REQUIRED)

add_library(kiln-python MODULE NativeObject.cpp NativeVector.cpp PythonLanguage.cpp PythonValues.cpp)
set_target_properties(kiln-python PROPERTIES CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/kiln")
target_include_directories(kiln-python PRIVATE "${PROJECT_SOURCE_DIR}/src" "${PROJECT_SOURCE_DIR}/include")
target_include_directories(kiln-python SYSTEM PRIVATE "${KILN_PYBIND11_HEADERS}")
target_compile_definitions(kiln-python PRIVATE KILN_PYTHON_HOME="${pythonPrefix}")
target_link_libraries(kiln-python PRIVATE PkgConfig::PYTHON)
kiln_unite(kiln-python)
