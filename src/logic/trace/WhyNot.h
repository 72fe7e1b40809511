#pragma once

#include "logic/run/Roster.h"

#include <string>
#include <vector>

namespace kiln {
struct Tick;
}

namespace kiln::logic {

class Trace;

/// The first thing in an actuator's way.
struct Obstacle {
    std::string kind; ///< One of those in docs/debugger.md.
    std::string text;
    int line = 0; ///< In the actuator's text.
};

/// Why an actuator of a seat's text is not acting now: an obstacle for each rule that leads to it, or else one for all.
/// `tick` stands for the last one. Nothing in the game changes.
std::vector<Obstacle> whyNot(const Seat& seat, std::size_t actuator, Trace& trace, const Tick& tick);

Obstacle whyNegative(const Seat& seat, std::size_t sensor, Trace& trace, const Tick& tick);

} // namespace kiln::logic
