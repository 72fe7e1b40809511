#pragma once

#include "core/scene/Scene.h"

namespace kiln {

// Edits hold ids and never pointers, so they can be undone, written down, or sent to a running game.
// Document::apply() calls check() and then, if that passes, applyTo(), which returns the inverse.

struct RemoveObject;

struct SetField {
    ObjectId object;
    FieldKey key;
    std::optional<Value> value; ///< Empty resets a field to its default, or removes a property.

    Result<> check(const Scene& scene) const;
    SetField applyTo(Scene& scene) const;
};

/// Adds one branch.
struct AddObjects {
    std::vector<SceneObject> objects; ///< The branch's root, then its descendants with parents first.
    ObjectId before;                  ///< The sibling that the root goes before; empty for last.

    Result<> check(const Scene& scene) const;
    RemoveObject applyTo(Scene& scene) const;
};

/// Removes an object and all below it.
struct RemoveObject {
    ObjectId object;

    Result<> check(const Scene& scene) const;
    AddObjects applyTo(Scene& scene) const;
};

/// Gives an object another place in the tree, keeping its local transform.
struct MoveObject {
    ObjectId object;
    ObjectId parent;
    ObjectId before;

    Result<> check(const Scene& scene) const;
    MoveObject applyTo(Scene& scene) const;
};

/// Changes a .material file. Its fields are bare keys, and its uniforms are in the group "uniforms".
struct SetMaterialField {
    Name file;
    FieldKey key;
    std::optional<Value> value;
};

/// Replaces the whole text of a file that is edited beside the scene, such as a node graph.
struct SetFileText {
    Name file;
    std::string text;
};

using Edit = std::variant<SetField, AddObjects, RemoveObject, MoveObject, SetMaterialField, SetFileText>;
using Edits = std::vector<Edit>;

} // namespace kiln
