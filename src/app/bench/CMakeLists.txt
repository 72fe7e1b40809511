add_library(kiln_allocations OBJECT Allocations.cpp)
target_include_directories(kiln_allocations PRIVATE "${PROJECT_SOURCE_DIR}/src")

add_executable(kiln-bench main.cpp HudCost.cpp NetCost.cpp ScriptCost.cpp Workloads.cpp
    scenes/GameScenes.cpp scenes/PeerScenes.cpp scenes/Props.cpp scenes/SceneParts.cpp)
kiln_unite(kiln-bench)
target_link_libraries(kiln-bench PRIVATE kiln_allocations kiln_cli kiln_import kiln_player kiln_modules)
