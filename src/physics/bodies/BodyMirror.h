#pragma once

#include "physics/bodies/ColliderBuilder.h"

namespace kiln {

class TerrainLibrary;

/// Keeps the colliders like the World, and the World's poses like those of the dynamic colliders.
///
/// It compares the few Transforms that matter to bodies with copies, and does not read Transform's ChangeSet: that
/// would cost time for every moving object that has no body.
class BodyMirror {
public:
    explicit BodyMirror(const SceneContext& context);

    /// From the World to the colliders. `seconds` is the time over which things have moved, or 0 if they have jumped.
    void catchUp(float seconds);

    /// Looks at one object ahead of its turn.
    void rebuild(Slot slot);

    /// From the dynamic colliders to the World.
    void writePoses();

private:
    /// An object with a body, one above it, or a part of its compound shape.
    struct Watched {
        Transform seen;
        Slot compound = noSlot;
    };

    struct Marks {
        ChangeSet set;
        ChangeSet::Reader reader;

        void mark(Slot slot) { set.mark(slot); }
        template <class Visit> void drain(const Visit& visit) { set.drain(reader, visit); }
    };

    void followGravity();
    void noteEdits();
    void noteRestructured(Slot slot);
    void noteReshaped(Slot slot);
    void noteMoves(bool dragsDynamicBodies);
    void noteMovedBelow(Slot root, bool dragsDynamicBodies);
    void move(Slot slot, float seconds);
    Watched& watch(Slot slot);
    void writePose(const Collider& collider);

    World& m_world;
    Physics& m_physics;
    Column<Transform>& m_transforms;
    const Column<Body>& m_bodies;
    ColliderBuilder m_builder;
    const TerrainLibrary& m_terrains;
    std::uint64_t m_terrainsRevision = 0;

    Column<Watched> m_watched;
    Marks m_toRebuild;
    Marks m_toTune;
    Marks m_toMove;
    Marks m_toRefilter;
    std::vector<std::pair<int, const Collider*>> m_nested; ///< With their depth. Kept only for its memory.

    ChangeSet::Reader m_identityChanges;
    ChangeSet::Reader m_bodyChanges;
    ChangeSet::Reader m_meshChanges;
    ChangeSet::Reader m_terrainChanges;
    ChangeSet::Reader m_attachmentChanges;
    ChangeSet::Reader m_structureChanges;
    ChangeSet::Reader m_sleepChanges;
};

} // namespace kiln
