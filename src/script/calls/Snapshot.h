#pragma once

#include "core/scene/Record.h"
#include "core/world/Tick.h"
#include "core/world/World.h"

#include <kiln/module.h>

namespace kiln::script {

class SceneScripts;

struct FrozenObject {
    KilnObject handle = 0;
    ObjectId id;
    Slot parent = noSlot;
    Record values;
};

/// A scene at one moment. Nothing in it changes, so any thread may read it.
struct Snapshot {
    std::uint64_t tick = 0;
    double time = 0.0;
    double step = 0.0;
    FrozenObject game;
    std::vector<std::shared_ptr<const FrozenObject>> bySlot;
};

/// Takes snapshots of one scene. They share the objects that have not changed.
class Freezer {
public:
    /// The same one until invalidate().
    std::shared_ptr<const Snapshot> freeze(SceneScripts& scene, const Tick& tick);
    void invalidate() { m_latest.reset(); }

private:
    std::shared_ptr<const Snapshot> m_latest;
    std::vector<std::shared_ptr<const FrozenObject>> m_bySlot;
    ChangeSet::Reader m_structure;
    std::unordered_map<std::size_t, ChangeSet::Reader> m_components;
    std::vector<ChangeSet::Reader> m_properties;
};

} // namespace kiln::script
