#pragma once

#include "core/world/World.h"

namespace kiln {

/// A service of a World: when each component of each object last changed. Whoever shows a few objects can ask that,
/// where following a ChangeSet would have it hear of all.
class ChangeStamps {
public:
    using Stamp = std::uint32_t;

    explicit ChangeStamps(World& world) : m_world(&world) {}

    /// Takes note of what has changed since the last call.
    void catchUp()
    {
        ++m_now;
        for (const ComponentType& component : ComponentRegistry::instance().all()) {
            m_columns.resize(std::max(m_columns.size(), component.index + 1));
            Stamps& column = m_columns[component.index];
            m_world->column(component).changes().drain(column.reader, [&](Slot slot) {
                if (slot >= column.bySlot.size())
                    column.bySlot.resize(m_world->slotCount());
                column.bySlot[slot] = m_now;
            });
        }
    }

    Stamp now() const { return m_now; }

    bool changedSince(Stamp seen, const ComponentType& component, Slot slot) const
    {
        if (component.index >= m_columns.size())
            return false;
        const std::vector<Stamp>& stamps = m_columns[component.index].bySlot;
        return slot < stamps.size() && stamps[slot] > seen;
    }

private:
    struct Stamps {
        ChangeSet::Reader reader;
        std::vector<Stamp> bySlot;
    };

    World* m_world;
    std::vector<Stamps> m_columns;
    Stamp m_now = 0;
};

} // namespace kiln
