#pragma once

#include "core/world/World.h"

namespace kiln {

/// The service in which bricks leave what they ask of objects, for a system to carry out later in the same tick.
template <class T> class Orders {
public:
    explicit Orders(World& /*world*/) {}

    /// Several bricks can add to one object's orders.
    T& give(Object object)
    {
        Entry& entry = m_entries.ensure(object.slot());
        if (entry.object != object)
            entry = {object, {}};
        return entry.orders;
    }

    T of(Object object) const
    {
        const Entry* entry = m_entries.find(object.slot());
        return entry && entry->object == object ? entry->orders : T();
    }

    void clear()
    {
        while (!m_entries.owners().empty())
            m_entries.remove(m_entries.owners().back());
    }

private:
    struct Entry {
        Object object;
        T orders;
    };

    Column<Entry> m_entries;
};

} // namespace kiln
