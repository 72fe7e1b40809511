#pragma once

#include "logic/run/Roster.h"

namespace kiln {
class Record;
}

namespace kiln::logic {

/// Adds the states that each of an object's texts will be in on the next tick, in the group "states".
void saveStates(std::span<const Seat> seats, Record& record);
/// They take effect in the next tick. A text that `record` has nothing for is left as it is.
void restoreStates(std::span<const Seat> seats, const Record& record);

} // namespace kiln::logic
