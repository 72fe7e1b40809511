#pragma once

#include "game/SceneContext.h"
#include "physics/bodies/Collider.h"
#include "physics/shapes/ShapeFitter.h"

namespace kiln {

class Physics;

/// Gives one object at a time the Collider that its components call for, and reports what is wrong with them.
class ColliderBuilder {
public:
    explicit ColliderBuilder(const SceneContext& context);

    /// Adds, replaces or removes the slot's Collider, or leaves it if it is still right. A dynamic body keeps its
    /// velocity. Gives the objects below it that its shape depends on.
    std::vector<Slot> update(Slot slot);

    /// See ShapeFitter.
    bool dropReloadedModels() { return m_fitter.dropReloadedModels(); }

    /// Warns of a layer in the slot's mask that looks misspelt. Call it once the other bodies are there.
    void checkMask(Slot slot) const;

private:
    void remove(Slot slot) const;
    void handOver(Object object, bool wasDynamic) const;
    LayerMask orReport(std::optional<LayerMask> bits, Slot slot, Name field, LayerMask fallback) const;

    const SceneContext& m_context;
    Physics& m_physics;
    ShapeFitter m_fitter;
};

} // namespace kiln
