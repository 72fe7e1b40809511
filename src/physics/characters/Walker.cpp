#include "physics/characters/Walker.h"

#include "physics/characters/Character.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

glm::vec2 approached(glm::vec2 from, glm::vec2 to, float reach)
{
    const float gap = glm::distance(from, to);
    return gap <= reach ? to : glm::mix(from, to, reach / gap);
}

} // namespace

void Walker::step(Mover& mover, const Character& tuning, const WalkOrders& orders, const Influences& influences)
{
    glm::vec3 start = mover.position();
    ride(mover, influences);
    const bool wasPushed = mover.getClear(m_touches);
    if (!std::exchange(m_isPlaced, true)) { // Leaving the floor that it was put in is no velocity.
        m_ground = m_rise <= 0 ? mover.land(Obstacles::skin, {}) : std::nullopt;
        start = mover.position();
    }

    accelerate(tuning, orders, influences);
    jump(tuning, orders, influences);

    const bool stood = m_ground.has_value();
    // In the tick in which it leaves a platform, that has already carried it.
    const glm::vec2 move = effort() * influences.seconds - (stood ? glm::vec2(0.0f) : glm::vec2(influences.carry));
    if (move != glm::vec2(0.0f) || wasPushed || !isAtRest(mover)) {
        if (!m_ground)
            fly(mover, tuning, move, influences);
        else if (m_ground = mover.walk(move, *m_ground); !m_ground)
            leaveGround();
        mover.getClear(m_touches);
        loseSpeedToTouches(mover);
    }

    m_hasJustLanded = m_ground && !stood;
    m_velocity = (mover.position() - start) / influences.seconds;
    const auto isUnderneath = [](const Touch& each) { return each.normal.z > 0.05f; };
    const bool isSliding = m_rise < 0 && std::ranges::any_of(m_touches, isUnderneath);
    if (m_hasJustLanded || (!m_ground && !isSliding))
        m_velocity.z = m_rise + influences.shift.z / influences.seconds;
}

void Walker::setVelocity(glm::vec3 velocity)
{
    m_wasLaunched = true;
    if (glm::vec2(velocity) != glm::vec2(m_velocity)) {
        // As much as can be still counts as walking, which the player can take back.
        const glm::vec2 own = glm::vec2(velocity - m_groundVelocity) - m_shiftSpeed;
        if (const float squared = glm::dot(m_walk, m_walk); squared > 0)
            m_walk *= std::clamp(glm::dot(own, m_walk) / squared, 0.0f, 1.0f);
        m_drift = own - m_walk;
    }
    if (velocity.z != m_velocity.z && (!m_ground || velocity.z > std::max(m_groundVelocity.z, 0.0f))) {
        leaveGround();
        m_rise = velocity.z;
        m_shortHop = 1;
        m_jumpsMade = std::max(m_jumpsMade, 1);
    }
    m_velocity = velocity;
}

void Walker::setMomentum(const Momentum& momentum)
{
    m_walk = momentum.walk;
    m_drift = momentum.drift;
    m_rise = momentum.rise;
    m_jumpsMade = momentum.jumpsMade;
    if (momentum.isGrounded != m_ground.has_value())
        noteTeleport();
}

void Walker::noteTeleport()
{
    m_ground.reset();
    m_groundVelocity = {};
    m_isPlaced = false;
}

void Walker::ride(Mover& mover, const Influences& influences)
{
    if (!m_ground)
        return;
    mover.slide(influences.carry, m_ground->object);
    m_ground->point += influences.carry;
    m_groundVelocity = influences.carry / influences.seconds;
    if (m_hasJustLanded) // The speed that it took from a platform is the platform's again.
        m_drift = approached(m_drift, {}, glm::length(glm::vec2(m_groundVelocity)));
}

void Walker::accelerate(const Character& tuning, const WalkOrders& orders, const Influences& influences)
{
    if (m_ground && (influences.shift.z > 1e-4f || influences.acceleration.z > influences.gravity))
        leaveGround();

    const float grip = tuning.acceleration * influences.seconds;
    m_walk = approached(m_walk, orders.walk, m_ground ? grip : grip * tuning.airControl);
    if (!std::exchange(m_wasLaunched, false) && m_ground)
        m_drift = approached(m_drift, {}, grip);
    m_drift += glm::vec2(influences.acceleration) * influences.seconds;
    m_shiftSpeed = glm::vec2(influences.shift) / influences.seconds;
}

void Walker::jump(const Character& tuning, const WalkOrders& orders, const Influences& influences)
{
    m_airTime = m_ground ? 0 : m_airTime + influences.seconds;
    if (m_ground)
        m_jumpsMade = 0;
    else if (m_airTime > tuning.coyoteTime)
        m_jumpsMade = std::max(m_jumpsMade, 1);

    m_dueFor += influences.seconds;
    if (orders.jump && (!m_wasAskedToJump || orders.jump->isAnother)) {
        m_due = orders.jump;
        m_dueFor = 0;
    } else if (m_dueFor > tuning.jumpBuffer) {
        m_due.reset();
    }
    m_wasAskedToJump = orders.jump.has_value();

    if (m_due && m_jumpsMade < tuning.jumps) {
        const float lift = std::max(m_groundVelocity.z, 0.0f);
        leaveGround();
        const bool hasHeight = m_due->height > 0 && influences.gravity > 0;
        m_rise = lift + (hasHeight ? std::sqrt(2 * influences.gravity * m_due->height) : tuning.jumpSpeed);
        m_shortHop = m_due->shortHop;
        m_due.reset();
        ++m_jumpsMade;
    }
    if (!orders.jump || m_rise <= 0)
        m_rise *= std::exchange(m_shortHop, 1.0f);
}

void Walker::fly(Mover& mover, const Character& tuning, glm::vec2 move, const Influences& influences)
{
    const float before = m_rise;
    m_rise += (influences.acceleration.z - influences.gravity) * influences.seconds;
    m_rise = std::max(m_rise, -tuning.fallLimit);
    // The mean speed gives the same arc at any time scale.
    const float climb = (before + m_rise) / 2 * influences.seconds + influences.shift.z;

    mover.glide(move);
    if (climb <= 0)
        m_ground = mover.land(-climb + 1e-3f, move);
    if (m_ground)
        m_rise = 0;
    else
        mover.slide({0.0f, 0.0f, climb});
}

bool Walker::isAtRest(const Mover& mover) const
{
    const auto isTheGround = [&](const Touch& touch) {
        return touch.object == m_ground->object && mover.isWalkable(touch.normal)
               && touch.distance < Obstacles::skin / 4;
    };
    return m_ground && std::ranges::any_of(m_touches, isTheGround);
}

void Walker::loseSpeedToTouches(const Mover& mover)
{
    for (const Touch& touch : m_touches) {
        if (touch.distance > Obstacles::skin / 4 || mover.isWalkable(touch.normal))
            continue;
        if (touch.normal.z < -0.7f) { // It glances off anything more upright.
            m_rise = std::min(m_rise, 0.0f);
        } else if (!m_ground || touch.normal.z < 0.05f) { // On the ground, one that leans may be a step's edge.
            const glm::vec2 wall = glm::normalize(glm::vec2(touch.normal));
            m_drift -= wall * std::min(glm::dot(m_drift, wall), 0.0f);
        }
    }
}

/// It keeps the speed that the ground gave it.
void Walker::leaveGround()
{
    m_drift += glm::vec2(m_groundVelocity);
    m_rise += m_groundVelocity.z;
    m_groundVelocity = {};
    m_ground.reset();
}

} // namespace kiln
