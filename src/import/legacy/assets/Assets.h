#pragma once

#include "core/base/Bounds.h"
#include "core/reflect/Value.h"
#include "import/legacy/blend/Struct.h"

#include <memory>
#include <optional>

namespace kiln::legacy {

struct Conversion;

struct ModelFile {
    std::string path;      ///< Empty if there is nothing to draw or to pose.
    Bounds bounds;         ///< Of the mesh at rest, in the object's space.
    StringList materials;  ///< The names of those that faces use, by slot.
    bool isVisible = true; ///< False if every face is set to be invisible in the game.
    bool castsShadows = true;
    /// It has a copy of its parent's skeleton and none of its clips, so its object needs a ParentPose.
    bool followsParent = false;
    /// The base colour that the object's own colour multiplies, if a material asks for that.
    std::optional<glm::vec4> tinted;
};

/// What an action comes to for one object. Either may be empty.
struct ActionClips {
    std::string inModel; ///< The name of a clip in the object's model, for bones and shape keys.
    std::string file;    ///< A .clip file, for the object's own channels and those of its lamp, camera or material.
};

/// Turns a game's meshes, armatures, actions and media into files of the project, each once and when it is asked for.
class Assets {
public:
    explicit Assets(Conversion& conversion);
    ~Assets();

    /// Of a mesh, a curve or an armature. A model has every action of the game that fits its bones or shape keys.
    const ModelFile& modelOf(Struct object);
    /// Of a Mesh on its own, with no modifiers.
    const ModelFile& modelOfMesh(Struct mesh);
    /// `object` may be null, for a clip that suits any object with no parent.
    ActionClips clipsOf(Struct action, Struct object);

    // Each gives a path of the project. What cannot be had is reported, and gives the empty path.
    std::string sound(Struct sound);
    /// The empty path too, and no report, for Blender's own font.
    std::string font(Struct font);
    /// One that cannot be had gives a placeholder. Only a null Struct or a render result gives the empty path.
    std::string image(Struct image);
    /// A colour of the file as Kiln needs it. Without GLSL and colour management, a game showed its numbers as they
    /// are.
    glm::vec3 linear(glm::vec3 color) const;
    /// Whether Kiln plays a file with this content as it is.
    static bool isPlayable(std::string_view sound);
    /// Any sound as an Ogg file's content, through ffmpeg. The error has no location.
    static Result<std::string> convertSound(std::string_view sound);

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace kiln::legacy
