#pragma once

#include <string_view>

namespace kiln {

struct Model;

/// What the end of a node's name makes of its mesh: -col, -convcol, -colonly or -convcolonly.
struct NodeRole {
    bool isDrawn = true;
    bool collides = false; ///< If any node of a model does, the others do not.
    bool isConvex = false; ///< It collides as its hull even where its triangles could.

    /// In any letter case, and before the ".001" that Blender gives to a copy.
    static NodeRole of(std::string_view name);
};

bool hasColliders(const Model& model);

} // namespace kiln
