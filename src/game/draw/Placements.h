#pragma once

#include "core/components/Transform.h"
#include "core/world/Column.h"

namespace kiln {

class World;

/// The world matrix that each object is drawn with, blended between ticks and recomputed only where something moved.
class Placements {
public:
    explicit Placements(const World& world) : m_world(&world) {}

    /// Takes the present as what the next tick's movement starts from.
    void beginTick();

    /// Draws the object at this position and rotation in place of its own, or at its own again.
    void pin(Slot slot, glm::vec3 position, glm::quat rotation);
    void unpin(Slot slot);

    /// Brings the matrices up to date for `blend`, from 0 at the last beginTick() to 1 now.
    /// Returns the live objects whose matrix may have changed.
    std::span<const Slot> update(float blend);

    const glm::mat4& matrix(Slot slot) const { return m_places[slot].matrix; }

private:
    struct Place {
        glm::mat4 matrix{1.0f};
        Transform start;     ///< The local transform at the last beginTick().
        bool moving = false; ///< Listed in m_moving.
        bool stale = false;  ///< Listed in m_stale, as are all its descendants.
        bool pinned = false; ///< The position and rotation of `start` are not the World's.
    };

    void readChanges();
    void settle(Slot slot);
    void markStale(Slot root);
    void recompute(Slot slot, float blend);

    const World* m_world;
    std::vector<Place> m_places;
    std::vector<Slot> m_moving; ///< Changed since the last beginTick().
    ChangeSet m_settled;        ///< To be recomputed once, with no blending.
    ChangeSet::Reader m_settledReader;
    std::vector<Slot> m_stale;
    std::vector<Slot> m_ancestors; ///< Scratch for recompute().
    bool m_ticking = false;
    ChangeSet::Reader m_structureReader;
    ChangeSet::Reader m_transformReader;
};

} // namespace kiln
