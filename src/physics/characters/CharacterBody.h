#pragma once

#include "physics/bodies/Placement.h"
#include "physics/characters/Cast.h"
#include "physics/characters/Walker.h"

namespace kiln {

/// Joins one Walker to its object: to its Transform and Velocity, to the platform under it and to what it pushes.
/// The object has a Collider of the kind Character whenever one of these functions is called.
class CharacterBody final : public Predictable {
public:
    CharacterBody(Physics& physics, Object object);

    Object object() const { return m_object; }
    const std::optional<Touch>& ground() const { return m_walker.ground(); }

    /// Before Bullet's step. Takes in what logic has written, and undoes a move that is still to be swept.
    void takeEdits(float seconds, bool velocityWasWritten);

    /// After Bullet's step, when all else is where the player will see it.
    void move(const WalkOrders& orders, float seconds);

    Momentum momentum() const override { return m_walker.momentum(); }
    std::uint64_t steps() const override { return m_steps; }
    void correct(std::uint64_t step, const Transform& local, const Momentum& momentum) override;

private:
    /// One step, with all that went into it and what came of it.
    struct Stride {
        std::uint64_t number = 0;
        WalkOrders orders;
        Walker::Influences influences;
        glm::quat steering{1.0f, 0.0f, 0.0f, 0.0f}; ///< How logic and the ground had turned it since the one before.
        std::optional<glm::vec3> launch;
        std::optional<glm::vec3> teleport;

        Walker walker;
        glm::vec3 position{0.0f};
        glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f};
    };

    const Character& tuning() const;
    void walk(const WalkOrders& orders);
    void retake(Stride& stride);
    void noteOutcome(Stride& stride) const;
    void showPlace();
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

    std::uint64_t m_steps = 0;
    std::optional<glm::vec3> m_launch; ///< For the coming step, as is the next.
    std::optional<glm::vec3> m_teleport;
    std::vector<Stride> m_past; ///< Only while it is predicted.
};

} // namespace kiln
