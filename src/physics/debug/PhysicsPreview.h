#pragma once

#include "core/draw/DrawLine.h"
#include "core/world/Column.h"

#include <memory>

namespace kiln {

class AssetCache;
class Diagnostics;
class SceneInstance;

/// Shows what physics would make of a scene that is not running. It changes nothing in the World.
class PhysicsPreview {
public:
    /// False in a program that has not installed the physics module.
    static bool isAvailable();

    PhysicsPreview(SceneInstance& instance, AssetCache& assets, Diagnostics& diagnostics);
    ~PhysicsPreview();

    /// The colliders and joints of some objects, and the mesh around the first that has a NavMesh.
    /// It waits for the models that it needs.
    std::vector<DrawLine> draw(std::span<const Slot> objects);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kiln
