#pragma once

#include "core/reflect/Value.h"

#include <QImage>

namespace kiln::shipping {

/// What one run of a game has left. The comparisons are worded for an export against its project.
struct Recital {
    /// The faults that `project` did not have.
    StringList failuresBeyond(const Recital& project) const;
    /// The first few in the state, and one for the frame.
    StringList differencesFrom(const Recital& project) const;

    std::string ending; ///< Empty if it ended well; otherwise as in "crashed".
    StringList messages;
    std::string state; ///< JSON; empty if it wrote none.
    QImage frame;
};

} // namespace kiln::shipping
