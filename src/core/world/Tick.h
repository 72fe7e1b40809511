#pragma once

#include "core/input/Message.h"

#include <cstdint>
#include <random>
#include <span>
#include <vector>

namespace kiln {

class Input;

inline constexpr int ticksPerSecond = 60;

/// All that a step of the game may depend on, besides the World itself.
struct Tick {
    std::uint64_t number; ///< From 1.
    float seconds;        ///< The length of the step.
    const Input& input;
    std::span<const Message> inbox; ///< Sent during the tick before, or by a HUD since.
    std::vector<Message>& outbox;   ///< The next tick's inbox.
    std::mt19937_64& random;        ///< Seeded by the game, so that a replay draws the same numbers.
};

/// The parts of a tick, in the order in which they run. Objects are removed between them.
enum class Phase { Logic, Scripts, Animation, Physics, Audio, Net };

/// Advances one aspect of the World that it was made for.
class System {
public:
    virtual ~System() = default;

    /// Catches up with objects that were added, removed or edited, without letting time pass.
    /// Called once before the first tick, and after live edits.
    virtual void refresh() {}

    virtual void tick(const Tick& tick) = 0;
};

} // namespace kiln
