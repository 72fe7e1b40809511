#pragma once

#include "logic/run/Events.h"
#include "logic/run/Roster.h"

#include <array>

namespace kiln::logic {

/// In the order in which they come.
enum class Moment { Created, Init, Awake, Update, Sleep, Deinit, Destroyed };

/// Follows the Life components: it counts lifetimes down, puts objects to sleep and wakes them, and tells Lifecycle
/// sensors of each moment.
class Lives {
public:
    struct Partings {
        std::vector<Object> sleeping; ///< Those that end while awake are among them.
        std::vector<Object> ending;
    };

    Lives(World& world, Events& events, const Roster& roster) : m_world(world), m_events(events), m_roster(roster) {}

    Signal& signal(Moment moment) { return m_signals[static_cast<std::size_t>(moment)]; }
    bool isAt(Object object, Moment moment, std::uint64_t tick) const;

    /// Takes in the objects that are new since the last call. Their first moments come with the next tick.
    void admit();
    void forgetCreation(Object object) { m_entries[object.slot()].isNew = false; }

    /// At the start of a tick.
    void begin(const Tick& tick);

    /// Has the World follow Life.asleep, and gives each object once that has thus fallen asleep, or has been doomed.
    Partings findPartings();

    /// For a follow-up in this tick.
    void announce(Moment moment, std::span<const Object> objects, std::uint64_t tick);
    void announceStop(const Seat& seat);

private:
    struct Entry {
        Object object;
        std::uint64_t tick = 0; ///< Of `moments`.
        std::uint8_t moments = 0;
        bool isNew = false;
        bool isEnding = false;
    };

    bool shouldSleep(Slot slot) const;
    void followSleep(Slot root, std::vector<Object>& sleeping);
    void setAsleep(Slot slot, bool asleep);
    void stamp(Slot slot, Moment moment, std::uint64_t tick);
    void countDown(float seconds);

    World& m_world;
    Events& m_events;
    const Roster& m_roster;
    std::array<Signal, 7> m_signals;
    std::vector<Entry> m_entries; ///< By slot.
    std::vector<Object> m_rising; ///< New or woken since the last tick began.
    std::vector<Object> m_ending; ///< Given by findPartings() since the last tick began.
    std::vector<Slot> m_moved;    ///< Given another parent since the last findPartings().
    ChangeSet::Reader m_structureChanges;
    ChangeSet::Reader m_lifeChanges;
    ChangeSet::Reader m_countedLives;
};

} // namespace kiln::logic
