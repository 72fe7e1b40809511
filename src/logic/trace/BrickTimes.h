#pragma once

#include "core/world/World.h"
#include "logic/run/RowSet.h"

#include <unordered_map>

namespace kiln::logic {

/// Where logic's time has gone, in nanoseconds. A brick runs for all its objects at once, so they share its time
/// evenly.
struct BrickTimes {
    struct OfObject {
        Name label;
        double time = 0.0;
    };

    struct OfBrick {
        double time = 0.0;
        ObjectId example; ///< One of the objects that it has run for.
    };

    std::unordered_map<std::size_t, OfBrick> bricks; ///< By their number in the BrickTable.
    std::unordered_map<ObjectId, OfObject> objects;
};

} // namespace kiln::logic
