#pragma once

#include "core/scene/ObjectId.h"
#include "core/scene/Scene.h"
#include "gui/editor/inspector/outline/LogicSets.h"
#include "gui/editor/inspector/outline/PatchOutline.h"

namespace kiln {

struct ComponentType;
struct CustomShader;
class PlaySession;
class Workspace;

/// Which sections and rows the inspector needs for the selection. While this stays equal, only values change.
struct Outline {
    using Named = std::vector<std::pair<FieldKey, Value::Type>>;
    using Shaders = std::vector<std::shared_ptr<const CustomShader>>;

    /// The keys of a record that no reflected field describes.
    struct Extras {
        Named named; ///< Properties, or the uniforms that no parameter takes, by name.
        std::vector<std::pair<FieldKey, Value>> unusable; ///< Unknown keys, and values that do not fit theirs.

        bool operator==(const Extras&) const = default;
    };

    /// A .texture file that the object uses.
    struct Texture {
        Name file;
        Shaders shaders; ///< Its one shader, if it is procedural.
        Named otherUniforms;

        bool operator==(const Texture&) const = default;
    };

    std::vector<ObjectId> objects;                       ///< The rest describes the last of these.
    std::vector<const ComponentType*> components;        ///< In the registry's order.
    Extras extras;                                       ///< Without the parameters of its logic sets and patches.
    std::vector<std::pair<Name, Value>> modelProperties; ///< Likewise. They are not among `extras`.
    std::vector<LogicSetOutline> logicSets;
    std::vector<PatchOutline> patches;
    Shaders shaders;     ///< Of all its components. Editing a shader's file makes it another one.
    Named otherUniforms; ///< Its values that no parameter of those takes.
    Name materialFile;   ///< Empty unless the mesh names one that can be read.
    /// Those that read the file's uniforms: its own, and one that the object puts in its place.
    Shaders materialShaders;
    Extras materialExtras;
    std::vector<Texture> textures;

    /// Also gives the material file's content.
    static std::pair<Outline, Record> of(Workspace& workspace, const PlaySession& play);

    bool operator==(const Outline&) const = default;
};

/// Whether the inspector has a section for the component. Those with bare keys are always there, and a mesh brings
/// its Material.
bool showsComponent(const Scene& scene, const SceneObject& object, const ComponentType& component);

inline const Name propertiesGroup = "properties";
inline const Name uniformsGroup = "uniforms";

} // namespace kiln
