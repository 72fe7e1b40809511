#pragma once

#include "core/components/Transform.h"
#include "core/world/Column.h"

namespace kiln {
class World;
}

namespace kiln::audio {

/// Finds where a scene is heard from.
class Ears {
public:
    explicit Ears(World& world) : m_world(world) {}

    /// In the world, with a camera's axes: +X is right and -Z is ahead.
    Transform find();

private:
    World& m_world;
    Slot m_camera = noSlot;
    Slot m_listener = noSlot;
    ChangeSet::Reader m_cameraReader;
    ChangeSet::Reader m_listenerReader;
    ChangeSet::Reader m_structureReader;
    ChangeSet::Reader m_sleepReader;
};

} // namespace kiln::audio
