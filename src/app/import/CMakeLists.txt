add_executable(kiln-import main.cpp)
target_link_libraries(kiln-import PRIVATE kiln_import_formats)
