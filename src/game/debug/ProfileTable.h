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
};

/// Adds up `spans` and takes the trace's times, both divided by `frames`. The slowest are first, and of each group only
/// the slowest hundred are kept.
std::vector<ProfileRow> takeProfile(std::span<const Profiler::Span> spans, logic::Trace& trace, std::size_t frames);

} // namespace kiln
