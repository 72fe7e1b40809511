find_package(Qt5 REQUIRED COMPONENTS UiTools)

add_library(kiln-forms MODULE FormsPlugin.cpp WidgetBinding.cpp WidgetItem.cpp)
set_target_properties(kiln-forms PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/kiln")
target_include_directories(kiln-forms PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(kiln-forms PRIVATE Qt5::Quick Qt5::UiTools Qt5::Widgets)
kiln_unite(kiln-forms)
