#pragma once

#include "physics/queries/Queries.h"

#include <optional>

namespace kiln {

/// Where a character's capsule meets another body.
struct Touch : QueryHit {
    std::optional<float> weight; ///< In newtons, of a dynamic body.
};

/// The solid bodies that one character can run into, as seen by its upright capsule.
///
/// Sweeps use a capsule that is thinner by a skin, and stop that much short. So the real one ends just on a surface,
/// while the next sweep still starts clear of it.
class Obstacles {
public:
    static constexpr float skin = 0.02f; ///< In metres.

    Obstacles(const Physics& physics, const Collider& character);

    /// From the centre to the sole.
    float halfHeight() const { return m_halfSpine + m_radius; }

    /// What stops the capsule within `move`. The distance is how far it gets.
    std::optional<Touch> sweep(glm::vec3 centre, glm::vec3 move, Object ignored = {}) const;

    /// Given `only`, it passes through all else.
    std::optional<QueryHit> castRay(glm::vec3 from, glm::vec3 way, Object only = {}) const;

    /// Every surface within a skin of the capsule, the deepest first. The distance is the gap, or minus the depth.
    void findTouches(glm::vec3 centre, std::vector<Touch>& touches) const;

private:
    bool blocks(const Collider& other) const;
    Touch weighed(const QueryHit& hit) const;

    const Physics& m_physics;
    const Collider& m_character;
    float m_radius;
    float m_halfSpine; ///< From the centre to that of a round end.
};

} // namespace kiln
