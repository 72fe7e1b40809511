#pragma once

#include "game/animation/path/Curve.h"
#include "game/animation/path/Path.h"

#include <unordered_map>

namespace kiln::animation {

/// A service of the World that keeps the curve of each Path that is being followed, in the world's space.
class Curves {
public:
    explicit Curves(World& world) : m_world(world) {}

    /// Looks at the points once in a tick, however many follow them. The error has no location.
    Result<const Curve*> of(Object path, std::uint64_t tick);

private:
    struct Entry {
        Object path;
        std::uint64_t tick = 0;
        Path shape;
        std::vector<glm::vec3> points;
        std::optional<Curve> curve; ///< Empty if there is no point.
    };

    World& m_world;
    std::unordered_map<Slot, Entry> m_entries;
    std::vector<glm::vec3> m_points; ///< Scratch.
};

} // namespace kiln::animation
