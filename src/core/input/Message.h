#pragma once

#include "core/scene/ObjectId.h"

#include <string>

namespace kiln {

/// Mail between objects, or from a HUD. It can be read for one tick: the one after it was sent.
struct Message {
    std::string subject;
    std::string body;
    std::string to; ///< An object's name; empty for all.
    ObjectId from;  ///< Empty if it came from outside the game.
    ObjectId only;  ///< If not empty, just the object with this id and the name `to` gets it.

    bool operator==(const Message&) const = default;
};

} // namespace kiln
