#pragma once

#include "core/base/Result.h"
#include "core/scene/ObjectId.h"

#include <vector>

namespace kiln {

/// One line of the answer to "why?" or "why not?".
struct AnswerLine {
    std::string kind; ///< "event", or an obstacle's.
    std::string text;
    ObjectId object;
    std::string label; ///< The object's name.
    Location place;    ///< With no file, its line is in the object's own logic.
    std::uint64_t tick = 0;
    std::uint64_t serial = 0; ///< Of an event.
};

using DebugAnswer = std::vector<AnswerLine>;

} // namespace kiln
