#pragma once

#include "core/world/World.h"

#include <map>

namespace kiln::logic {

/// The properties that count seconds.
class Timers {
public:
    explicit Timers(World& world) : m_world(world) {}

    /// Replaces an object's timers. A name may come twice, and still counts once.
    void assign(Slot slot, std::span<const Name> names);

    void advance(float seconds);

private:
    World& m_world;
    std::map<Slot, std::vector<Column<Value>*>> m_bySlot;
};

} // namespace kiln::logic
