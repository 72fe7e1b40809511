#pragma once

#include "core/scene/ObjectId.h"
#include "core/scene/Scene.h"
#include "gui/editor/inspector/LogicSets.h"

namespace kiln {

struct ComponentType;
class PlaySession;
class Workspace;

/// Which sections and rows the inspector needs for the selection. While this stays equal, only values change.
struct Outline {
    /// The keys of a record that no reflected field describes.
    struct Extras {
        std::vector<std::pair<FieldKey, Value::Type>> named; ///< Properties or uniforms, by name.
        std::vector<std::pair<FieldKey, Value>> unusable;    ///< Unknown keys, and values that do not fit theirs.

        bool operator==(const Extras&) const = default;
    };

    std::vector<ObjectId> objects;                ///< The rest describes the last of these.
    std::vector<const ComponentType*> components; ///< In the registry's order.
    Extras extras;                                ///< Without the parameters of its logic sets.
    std::vector<LogicSetOutline> logicSets;
    Name materialFile; ///< Empty unless the mesh names one that can be read.
    Extras materialExtras;

    /// Also gives the material file's content.
    static std::pair<Outline, Record> of(const Workspace& workspace, const PlaySession& play);

    bool operator==(const Outline&) const = default;
};

/// Whether the inspector has a section for the component. Those with bare keys are always there, and a mesh brings
/// its Material.
bool showsComponent(const Scene& scene, const SceneObject& object, const ComponentType& component);

inline const Name propertiesGroup = "properties";
inline const Name uniformsGroup = "uniforms";

} // namespace kiln
