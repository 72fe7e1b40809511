#pragma once

#include "core/scene/ObjectId.h"

#include <unordered_set>

namespace kiln {

class Workspace;
class World;
struct SceneObject;

/// A service of the World that follows a game: the objects that came from another file than the open scene. After a
/// change of scene, they may well have the ids of its objects.
struct ForeignObjects {
    explicit ForeignObjects(World& /*world*/) {}

    std::unordered_set<ObjectId> ids;
};

/// The scene's object that the id stands for now. Null for one that only the running game has.
const SceneObject* writtenObject(Workspace& workspace, ObjectId id);

} // namespace kiln
