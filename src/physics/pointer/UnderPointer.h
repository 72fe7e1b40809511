#pragma once

#include "physics/queries/Queries.h"

namespace kiln {
struct Tick;
}

namespace kiln::physics {

/// The service of a World that lists the bodies under the mouse pointer, so that all sensors share their rays.
class UnderPointer {
public:
    explicit UnderPointer(World& world);

    /// From the nearest, triggers included. Null beyond the last, and if there is no camera. Good until the next call.
    const QueryHit* at(const Tick& tick, std::size_t index);

private:
    /// Through the pointer, from the near plane of the camera under it to the far one.
    void aim(const Tick& tick);

    World& m_world;
    const Physics& m_physics;
    std::uint64_t m_tick = 0; ///< The one that the rest is of.
    glm::vec3 m_from{0.0f};
    glm::vec3 m_to{0.0f};
    std::vector<QueryHit> m_hits;
    bool m_hasAll = true;
};

} // namespace kiln::physics
