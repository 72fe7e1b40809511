#pragma once

#include "game/animation/BaseLayer.h"
#include "game/animation/Layers.h"
#include "game/animation/ModelFinder.h"

#include <set>

namespace kiln::animation {

/// A service of the World: where each object is in its clips. It deals in names and times, and poses nothing.
class Animators {
public:
    explicit Animators(World& world) : m_world(world) {}

    /// The AnimationSystem calls this. A World that is only shown, as in the editor, is never connected.
    void connect(const SceneInstance& instance, AssetCache& assets);
    bool isConnected() const { return m_models.has_value(); }

    /// Waits for the object's model to load. It is null if that failed, which has been reported.
    /// The error, for an object that has no model, has no location.
    Result<std::shared_ptr<const Model>> modelOf(Object object);

    /// Each is null if the object has none.
    const BaseLayer* baseOf(Slot slot) const { return m_bases.find(slot); }
    const Layers* layersOf(Slot slot) const;
    /// For starting or steering a track.
    Layers& layersFor(Object object);

    /// Marks the objects whose pose may have changed for another reason than a write to their Animation.
    const ChangeSet& changes() const { return m_changes; }
    void markChanged(Slot slot) { m_changes.mark(slot); }

    /// Catches up with Animation components that were added, edited or removed, and with ended objects.
    void refresh();
    void advance(float seconds);

private:
    struct Layered {
        Object object;
        Layers layers;
    };

    void advanceLayers(Slot slot, float seconds);

    World& m_world;
    std::optional<ModelFinder> m_models;
    Column<BaseLayer> m_bases;
    Column<Layered> m_layered;
    std::set<Slot> m_busy; ///< Those whose layers are not at rest.
    ChangeSet m_changes;
    ChangeSet::Reader m_animationReader;
    ChangeSet::Reader m_structureReader;
};

} // namespace kiln::animation
