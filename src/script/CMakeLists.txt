file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h authoring/* bge/* calls/* commands/* editing/* languages/* types/*)
kiln_keep_own_system(sources)
add_library(kiln_script STATIC ${sources})
target_link_libraries(kiln_script PUBLIC kiln_core PRIVATE kiln_audio kiln_game kiln_logic kiln_physics nlohmann_json::nlohmann_json
    ${CMAKE_DL_LIBS})
target_include_directories(kiln_script PUBLIC "${PROJECT_SOURCE_DIR}/include")
kiln_unite(kiln_script)
kiln_precompile(kiln_script STD)

# Only its headers: the virtual machine is found when a game needs it.
find_path(KILN_JNI_HEADERS jni.h HINTS "$ENV{JAVA_HOME}/include" /usr/lib/jvm/default-java/include)
if(KILN_JNI_HEADERS)
    target_include_directories(kiln_script SYSTEM PRIVATE "${KILN_JNI_HEADERS}"
        "${KILN_JNI_HEADERS}/$<IF:$<PLATFORM_ID:Windows>,win32,$<IF:$<PLATFORM_ID:Darwin>,darwin,linux>>")
endif()

add_subdirectory(python)
add_dependencies(kiln_script kiln-python)
