#pragma once

#include "core/input/Key.h"
#include "core/world/World.h"

#include <deque>

namespace kiln {
struct Message;
struct Tick;
} // namespace kiln

namespace kiln::logic {

class Cohort;
class ObjectIndex;
class Roster;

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
    /// Empty if `reader` has no mail. Otherwise the last sender, which is false for a HUD or an ended object.
    std::optional<Object> senderTo(Slot reader) const;

    Signal signal;

private:
    friend class Events;

    std::optional<Object> m_toAll;
    std::unordered_map<Slot, Object> m_addressed;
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

    void dispatch(const Tick& tick);

private:
    struct Watch {
        const ChangeSet* changes = nullptr;
        ChangeSet::Reader reader;
        Signal signal;
    };

    void raiseFor(Slot slot, const Signal& signal) const;
    void dispatchChanges(Watch& watch) const;
    void deliver(const Message& message, const std::string& subject);

    World& m_world;
    ObjectIndex& m_objects;
    const Roster& m_roster;
    std::unordered_map<Key, Signal> m_keys;
    std::deque<Watch> m_watches;
    std::unordered_map<std::string, Mailbox> m_mailboxes;
    std::vector<Mailbox*> m_filled;
};

} // namespace kiln::logic
