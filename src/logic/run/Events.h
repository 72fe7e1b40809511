#pragma once

#include "core/input/Key.h"
#include "logic/expression/Operand.h"

#include <deque>
#include <map>

namespace kiln {
struct Message;
struct Tick;
} // namespace kiln

namespace kiln::logic {

class Cohort;
class ObjectIndex;
class Roster;

enum class Timing {
    ComingTick,
    Now, ///< In a follow-up to the running tick.
};

/// Something that sensors wait for. It happens either to one object or to all.
struct Signal {
    struct Listener {
        Cohort* cohort = nullptr;
        std::size_t sensor = 0;
    };

    std::vector<Listener> forOwner;     ///< Woken for the object that it happens to.
    std::vector<Listener> forAnyObject; ///< Woken for every row, whichever object it happens to.
};

/// The running tick's messages with one subject.
class Mailbox {
public:
    struct Letter {
        const Message* message = nullptr;
        Object sender; ///< False for a HUD or an ended object.
    };

    std::span<const Letter> toAll() const { return m_toAll; }
    std::span<const Letter> addressedTo(Slot reader) const;

    Signal signal;

private:
    friend class Events;

    std::vector<Letter> m_toAll;
    std::unordered_map<Slot, std::vector<Letter>> m_addressed;
};

/// Turns what happened since the last tick into wake-up calls for the sensors that wait for it.
/// Signals and mailboxes are made on first use, and stay where they are.
class Events {
public:
    Events(World& world, ObjectIndex& objects, const Roster& roster)
        : m_world(world)
        , m_objects(objects)
        , m_roster(roster)
    {}

    Signal& key(Key key) { return m_keys[key]; }
    /// Happens to each slot that is marked in `changes`.
    Signal& changes(const ChangeSet& changes);
    /// The empty subject's mailbox gets every message.
    Mailbox& mailbox(const std::string& subject) { return m_mailboxes[subject]; }

    /// Happens to all on the ticks when `holds` does. A name that is in use keeps its first test.
    Signal& condition(const std::string& name, std::function<bool(const Tick&)> holds);

    /// Has the next dispatch() take every key and condition as changed, because ticks were missed.
    void distrustInput() { m_distrustsInput = true; }

    /// At the start of a tick.
    void dispatch(const Tick& tick);
    void raise(Slot slot, const Signal& signal, Timing timing = Timing::ComingTick) const;
    void raiseNow(Slot slot, const Signal& signal) const { raise(slot, signal, Timing::Now); }

private:
    struct Watch {
        const ChangeSet* changes = nullptr;
        ChangeSet::Reader reader;
        Signal signal;
    };

    struct Condition {
        std::function<bool(const Tick&)> holds;
        Signal signal;
    };

    void dispatchInput(const Tick& tick, bool everything);
    void raiseFor(Slot slot, const Signal& signal, Timing timing = Timing::ComingTick) const;
    void dispatchChanges(Watch& watch) const;
    void deliver(const Message& message, const std::string& subject);

    World& m_world;
    ObjectIndex& m_objects;
    const Roster& m_roster;
    std::unordered_map<Key, Signal> m_keys;
    std::map<std::string, Condition> m_conditions;
    bool m_distrustsInput = false;
    std::deque<Watch> m_watches;
    std::unordered_map<std::string, Mailbox> m_mailboxes;
    std::vector<Mailbox*> m_filled;
};

} // namespace kiln::logic
