#pragma once

#include "core/input/Message.h"

#include <cstdint>
#include <random>
#include <span>
#include <vector>

namespace kiln {

class Input;
class Object;
class Record;

inline constexpr int ticksPerSecond = 60;

/// All that a step of the game may depend on, besides the World itself.
struct Tick {
    std::uint64_t number; ///< From 1. It counts the scene's own ticks, so it stands still while that is suspended.
    float seconds;        ///< The length of the step: 1/60 times the time scale, which may be 0.
    const Input& input;
    std::span<const Message> inbox;       ///< Sent during the tick before, or by a HUD since.
    std::vector<Message>& outbox;         ///< The next tick's inbox.
    std::mt19937_64& random;              ///< Seeded by the game, so that a replay draws the same numbers.
    double time = 0.0;                    ///< The sum of the scene's steps, this one included.
    std::span<const Input* const> guests; ///< On a host, by player number. Null for those who are no guests.

    /// That of the player whose object it is. For all other objects it is `input`, which is this machine's.
    const Input& inputOf(const Object& object) const;
};

/// The parts of a tick, in the order in which they run. Objects are removed between them.
enum class Phase { Logic, Scripts, Animation, Physics, Audio, Net };

/// Advances one aspect of the World that it was made for.
class System {
public:
    virtual ~System() = default;

    /// Catches up with objects that were added, removed or edited, without letting time pass.
    /// Called once before the first tick, after live edits and after a change of scene.
    virtual void refresh() {}

    virtual void tick(const Tick& tick) = 0;

    /// Called after any system's tick that leaves World::doomed() not empty, while those objects are still there.
    virtual void beforeRemoval(const Tick& /*tick*/) {}

    /// No tick comes while the scene is suspended.
    virtual void setSuspended(bool /*suspended*/) {}
    /// Nor while a menu or the editor has paused the game. A replay has no pauses, so no tick may depend on this.
    virtual void setPaused(bool /*paused*/) {}

    /// For a saved game: adds to an object's snapshot what its components do not hold, in groups of the system's own.
    virtual void save(const Object& /*object*/, Record& /*record*/) const {}
    /// Takes that back, for an object that was made from the record before the last refresh().
    virtual void restore(const Object& /*object*/, const Record& /*record*/) {}
};

} // namespace kiln
