#pragma once

#include "import/legacy/assets/mesh/Modifiers.h"

namespace kiln::legacy::assets {

/// All that a mesh's model depends on. Objects with equal recipes share a file.
struct Recipe {
    Struct mesh;
    std::vector<Struct> materials; ///< By slot. Some may be null.
    StringList groups;             ///< The names of the vertex groups.
    std::vector<Modifier> modifiers;
    Struct armature; ///< The Object that deforms it, if any.
    glm::mat4 fromArmature{1.0f};

    static Recipe ofMesh(Struct mesh);
    /// Reports what of the Object's is left out.
    static Recipe ofObject(Struct object, ImportReport& report);

    bool operator==(const Recipe&) const = default;
};

} // namespace kiln::legacy::assets
