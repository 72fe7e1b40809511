#pragma once

#include "core/base/Profiler.h"
#include "game/debug/Answer.h"

namespace kiln {

namespace logic {
class Trace;
}

struct ProfileRow {
    std::string group; ///< "System", "GPU", "Module", "Logic set", "Brick" or "Object".
    std::string name;
    double milliseconds = 0.0;
    ObjectId object;
    Location place;
    double own = 0.0; ///< The milliseconds without those of the systems, bricks and modules that it runs.

    /// The own times of such rows add up to the whole. The others divide the same time in another way.
    bool isCode() const { return group == "System" || group == "Brick" || group == "Module"; }
};

/// Adds up `spans` and takes the trace's times, both divided by `frames`. Those with the most time of their own are
/// first, and of each group only a hundred are kept.
std::vector<ProfileRow> takeProfile(std::span<const Profiler::Span> spans, logic::Trace& trace, std::size_t frames);

} // namespace kiln
