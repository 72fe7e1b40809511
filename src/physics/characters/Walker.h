#pragma once

#include "physics/characters/Momentum.h"
#include "physics/characters/Mover.h"
#include "physics/characters/WalkOrders.h"

namespace kiln {

/// How one character gathers speed, jumps, falls and lands, from tick to tick.
class Walker {
public:
    /// What happens to it in one tick, beside its orders. Vectors are in the world.
    struct Influences {
        float seconds = 0.0f;         ///< More than 0.
        float gravity = 0.0f;         ///< Downwards, in m/s².
        glm::vec3 acceleration{0.0f}; ///< From forces.
        glm::vec3 shift{0.0f};        ///< How far logic has moved its Transform.
        glm::vec3 carry{0.0f};        ///< How far the ground has moved under its feet.
    };

    void step(Mover& mover, const Character& tuning, const WalkOrders& orders, const Influences& influences);

    /// How fast it has really moved.
    glm::vec3 velocity() const { return m_velocity; }
    void setVelocity(glm::vec3 velocity);

    /// How fast it tries to move, were nothing in the way.
    glm::vec2 effort() const { return m_walk + m_drift + m_shiftSpeed; }

    const std::optional<Touch>& ground() const { return m_ground; }
    /// All that is next to it after a step.
    const std::vector<Touch>& touches() const { return m_touches; }

    Momentum momentum() const { return {m_walk, m_drift, m_rise, m_jumpsMade, m_ground.has_value()}; }
    void setMomentum(const Momentum& momentum);

    /// It is somewhere else now, and has to find the ground again.
    void noteTeleport();

private:
    void ride(Mover& mover, const Influences& influences);
    void accelerate(const Character& tuning, const WalkOrders& orders, const Influences& influences);
    void jump(const Character& tuning, const WalkOrders& orders, const Influences& influences);
    void fly(Mover& mover, const Character& tuning, glm::vec2 move, const Influences& influences);
    bool isAtRest(const Mover& mover) const;
    void loseSpeedToTouches(const Mover& mover);
    void leaveGround();

    // Its own level velocity has two parts. Walls take nothing from the first, so it slides along them at a steady
    // speed and goes on at once when they end. The air takes nothing from the second.
    glm::vec2 m_walk{0.0f};  ///< Follows its orders.
    glm::vec2 m_drift{0.0f}; ///< From launches, forces and the ground that it has left.
    float m_rise = 0.0f;     ///< Upwards, in the air.

    glm::vec2 m_shiftSpeed{0.0f};
    glm::vec3 m_groundVelocity{0.0f};
    glm::vec3 m_velocity{0.0f};
    std::optional<Touch> m_ground;
    std::vector<Touch> m_touches;

    float m_airTime = 0.0f;
    int m_jumpsMade = 1;                   ///< Since it last stood. Leaving the ground in any way uses one up.
    std::optional<WalkOrders::Jump> m_due; ///< Asked for, and not yet made.
    float m_dueFor = 0.0f;                 ///< Seconds.
    float m_shortHop = 1.0f;               ///< Of the jump in progress.
    bool m_wasAskedToJump = false;
    bool m_hasJustLanded = false;
    bool m_wasLaunched = false; ///< Its velocity was set since the last step.
    bool m_isPlaced = false;    ///< It has made a step from where it was put.
};

} // namespace kiln
