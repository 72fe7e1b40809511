#pragma once

#include "physics/queries/Queries.h"

namespace kiln {
class Input;
struct Tick;
} // namespace kiln

namespace kiln::physics {

/// The service of a World that lists the bodies under the mouse pointer, so that all sensors share their rays.
class UnderPointer {
public:
    explicit UnderPointer(World& world);

    /// From the nearest, triggers included. Null beyond the last, and if there is no camera. Good until the next call.
    /// The pointer is that of the player whose object asks.
    const QueryHit* at(const Tick& tick, Object asker, std::size_t index);

private:
    /// Through the pointer, from the near plane of the camera under it to the far one.
    void aim(const Input& input, Standing asker);

    World& m_world;
    const Physics& m_physics;
    std::pair<std::uint64_t, const Input*> m_aimed; ///< The tick and the player that the rest is of.
    glm::vec3 m_from{0.0f};
    glm::vec3 m_to{0.0f};
    std::vector<QueryHit> m_hits;
    bool m_hasAll = true;
};

} // namespace kiln::physics
