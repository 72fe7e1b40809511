#pragma once

#include "core/reflect/Value.h"

#include <QImage>

#include <map>

namespace kiln::shipping {

/// What one run of a game has left. The comparisons are worded for an export against its project.
struct Recital {
    /// Each in words, by what it is in: a value of the state, or `frameKey`.
    using Differences = std::map<std::string, std::string>;
    static constexpr const char* frameKey = "frame";

    /// Those of its messages that tell of an error, as against what scripts print.
    StringList errors() const;
    /// The faults that `project` did not have.
    StringList failuresBeyond(const Recital& project) const;
    Differences differencesFrom(const Recital& project) const;

    std::string ending;  ///< Empty if it ended well; otherwise as in "crashed".
    StringList messages; ///< With paths from the game's folder.
    std::string state;   ///< JSON; empty if it wrote none.
    QImage frame;
};

} // namespace kiln::shipping
