#pragma once

#include "core/world/World.h"

#include <map>

namespace kiln::logic {
class ObjectIndex;
}

namespace kiln::navigation {

/// The service of a World that puts the objects with a tag into scene order.
class Waypoints {
public:
    explicit Waypoints(World& world);

    /// The index goes round in both directions. False if nothing has the tag.
    Object at(std::string_view tag, double index);

private:
    struct Round {
        std::vector<Object> stops;
        std::uint64_t version = 0; ///< Of the index, when they were sorted.
    };

    World& m_world;
    logic::ObjectIndex& m_index;
    std::map<std::string, Round, std::less<>> m_rounds;
};

} // namespace kiln::navigation
