#pragma once

#include "logic/run/Events.h"

#include <map>

namespace kiln::logic {

/// What joins the Next actuators of one name to the Next sensors of that name.
class Relay {
public:
    struct Firing {
        std::uint64_t tick = 0;
        std::int64_t serial = 0; ///< Different for each firing.
        Object target;
        Object sender;
    };

    /// The latest for an object, if there was one in this tick.
    const Firing* firingOf(Object target, std::uint64_t tick) const
    {
        const Firing* last = target.slot() < m_last.size() ? &m_last[target.slot()] : nullptr;
        return last && last->tick == tick && last->target == target ? last : nullptr;
    }

    Signal signal;

private:
    friend class Relays;

    Name m_name;
    std::vector<Firing> m_last; ///< By slot.
};

class Relays {
public:
    explicit Relays(Events& events) : m_events(events) {}

    /// Made on first use, and stays where it is.
    Relay& named(Name name)
    {
        Relay& relay = m_relays[name];
        relay.m_name = name;
        return relay;
    }

    void fireNow(Relay& relay, Object target, Object sender, std::uint64_t tick)
    {
        stamp(relay, {tick, 0, target, sender});
        m_events.raiseNow(target.slot(), relay.signal);
    }

    void fireNextTick(Relay& relay, Object target, Object sender)
    {
        m_waiting.emplace_back(&relay, Relay::Firing{.target = target, .sender = sender});
    }

    /// At the start of a tick.
    void deliver(std::uint64_t tick)
    {
        for (auto& [relay, firing] : m_waiting) {
            if (firing.target) {
                firing.tick = tick;
                stamp(*relay, firing);
                m_events.raise(firing.target.slot(), relay->signal);
            }
        }
        m_waiting.clear();
        m_waitingBySlot.clear();
    }

    /// For a saved game, between ticks: the firings that wait for the object, in the group "next".
    void save(Object target, Record& record) const;
    void restore(Object target, const Record& record);

private:
    void stamp(Relay& relay, Relay::Firing firing)
    {
        const Slot slot = firing.target.slot();
        if (slot >= relay.m_last.size())
            relay.m_last.resize(slot + 1);
        firing.serial = ++m_serial;
        relay.m_last[slot] = firing;
    }

    Events& m_events;
    std::unordered_map<Name, Relay> m_relays;
    std::vector<std::pair<Relay*, Relay::Firing>> m_waiting;
    mutable std::multimap<Slot, std::size_t> m_waitingBySlot; ///< Made only for saving.
    std::int64_t m_serial = 0;
};

} // namespace kiln::logic
