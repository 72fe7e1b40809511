#pragma once

#include "physics/bodies/Placement.h"
#include "physics/characters/Walker.h"

namespace kiln {

/// Joins one Walker to its object: to its Transform and Velocity, to the platform under it and to what it pushes.
/// The object has a Collider of the kind Character whenever one of these functions is called.
class CharacterBody {
public:
    CharacterBody(Physics& physics, Object object);

    Object object() const { return m_object; }
    const std::optional<Touch>& ground() const { return m_walker.ground(); }

    /// Before Bullet's step. Takes in what logic has written, and undoes a move that is still to be swept.
    void takeEdits(float seconds, bool velocityWasWritten);

    /// After Bullet's step, when all else is where the player will see it.
    void move(const WalkOrders& orders, float seconds);

private:
    const Character& tuning() const;
    float followPlatform();
    void turn(float radians, const WalkOrders& orders) const;
    void push(const Touch& touch) const;
    void publish();

    Physics& m_physics;
    Object m_object;
    Walker m_walker;
    Walker::Influences m_influences;

    // As the last move left them.
    glm::vec3 m_position{0.0f};      ///< In the world.
    glm::vec3 m_localPosition{0.0f}; ///< In its Transform.
    Object m_parent;
    Placement m_groundPlacement;
};

} // namespace kiln
