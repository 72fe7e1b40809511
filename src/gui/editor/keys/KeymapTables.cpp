#include "gui/editor/keys/KeymapTables.h"

namespace kiln {

const QList<KeymapTable>& KeymapTable::all()
{
    static const QList<KeymapTable> tables{
        {"godot", "Godot", {}},
        {"blender",
         "Blender",
         {
             {"select", {"W"}},
             {"move", {}},
             {"rotate", {}},
             {"scale", {}},
             {"localAxes", {}},
             {"snap", {"Shift+Tab"}},
             {"start-move", {"G"}},
             {"start-rotate", {"R"}},
             {"start-scale", {"S"}},
             {"clear-position", {"Alt+G"}},
             {"clear-rotation", {"Alt+R"}},
             {"clear-scale", {"Alt+S"}},
             {"select-all", {"A"}},
             {"select-none", {"Alt+A"}},
             {"add", {"Shift+A"}},
             {"duplicate-and-move", {"Shift+D"}},
             {"delete", {"X", "Del"}},
             {"parent", {"Ctrl+P"}},
             {"unparent", {"Alt+P"}},
             {"hide", {"H"}},
             {"show-all", {"Alt+H"}},
             {"frameSelection", {".", "F"}},
             {"frameOrigin", {"Shift+C"}},
             {"back", {"Ctrl+1"}},
             {"left", {"Ctrl+3"}},
             {"bottom", {"Ctrl+7"}},
             {"cameraToView", {"Ctrl+Alt+0"}},
             {"fly", {"Shift+`", "Shift+F"}},
             {"wireframe", {"Shift+Z"}},
             {"maximise-view", {"Ctrl+Space"}},
             {"layout Scene", {"Ctrl+Alt+1"}},
             {"layout Logic", {"Ctrl+Alt+2"}},
             {"layout Shading", {"Ctrl+Alt+3"}},
             {"layout Interface", {"Ctrl+Alt+4"}},
             {"layout Debug", {"Ctrl+Alt+5"}},
             {"search", {"F3", "Ctrl+Shift+P"}},
             {"play", {"P", "F5"}},
             {"stop", {"Esc", "F8"}},
         }},
    };
    return tables;
}

} // namespace kiln
