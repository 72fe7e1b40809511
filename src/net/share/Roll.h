#pragma once

#include "core/world/World.h"
#include "net/wire/Packets.h"

namespace kiln::net {

/// The shared objects of one scene, and their ids.
class Roll {
public:
    struct Entry {
        Object object;
        NetId id = 0;
    };

    void add(NetId id, Object object)
    {
        m_bySlot.ensure(object.slot()) = {object, id};
        m_byId[id] = object;
    }

    void remove(Slot slot)
    {
        if (const Entry* entry = m_bySlot.find(slot))
            m_byId.erase(entry->id);
        m_bySlot.remove(slot);
    }

    /// 0 if it is not there.
    NetId idOf(Object object) const
    {
        const Entry* entry = object ? m_bySlot.find(object.slot()) : nullptr;
        return entry && entry->object == object ? entry->id : 0;
    }

    bool has(NetId id) const { return m_byId.contains(id); }

    /// False if it is not there, or has ended.
    Object find(NetId id) const
    {
        const auto found = m_byId.find(id);
        return found == m_byId.end() ? Object() : found->second;
    }

    /// The last that had the slot, even if it has ended. Null if there is none.
    const Entry* at(Slot slot) const { return m_bySlot.find(slot); }

private:
    Column<Entry> m_bySlot;
    std::unordered_map<NetId, Object> m_byId;
};

} // namespace kiln::net
