#include "game/animation/path/FollowPathActuator.h"

#include "core/world/WorldSpace.h"
#include "game/animation/path/Curves.h"

namespace kiln::animation {

void FollowPathActuator::link(logic::Linker& linker)
{
    linker.require("path");
    m_curves = &linker.world().service<Curves>();
}

bool FollowPathActuator::run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue,
                             Task& /*task*/) const
{
    if (!cue.held)
        return false;
    const Object target = subject.target;
    const Object path = m_path(call, subject);
    const float speed = m_speed(call, subject);
    if (!path)
        call.fail("the path is not there, or has ended");
    else if (target.world().isWithin(path.slot(), target.slot()))
        call.fail("the path is part of the object that follows it, and would move along");
    if (call.failed())
        return false;

    auto& follower = target.write<PathFollower>(); // First, so that a child of the path is no point of it.
    const Result<const Curve*> found = m_curves->of(path, call.tick.number);
    if (!found) {
        call.fail(found.error().message);
        return false;
    }
    if (follower.path != path && follower.path != Object())
        follower = {};
    follower.path = path;

    const Curve& curve = **found;
    const bool goesOn = advance(follower, static_cast<double>(speed) * call.tick.seconds, curve.length());
    setWorldPosition(target, curve.positionAt(follower.distance));
    if (m_facing != Facing::None && speed != 0.0f)
        face(target, curve.directionAt(follower.distance) * ((speed < 0.0f) != follower.returning ? -1.0f : 1.0f));
    return goesOn;
}

/// Returns false on arriving. What is left of a step at an end is not lost, so that laps keep their time.
bool FollowPathActuator::advance(PathFollower& follower, double step, double length) const
{
    const auto wrapped = [](double value, double lap) { return value - std::floor(value / lap) * lap; };
    if (m_mode == Mode::PingPong && length > 0.0) {
        const double unfolded = follower.returning ? 2 * length - follower.distance : follower.distance;
        const double moved = wrapped(unfolded + step, 2 * length);
        follower.returning = moved > length;
        follower.distance = follower.returning ? 2 * length - moved : moved;
        return true;
    }
    follower.returning = false;
    if (m_mode == Mode::Loop && length > 0.0) {
        follower.distance = wrapped(follower.distance + step, length);
        return true;
    }
    follower.distance = std::clamp(follower.distance + step, 0.0, length);
    return m_mode != Mode::Once || step == 0.0 || follower.distance != (step < 0.0 ? 0.0 : length);
}

void FollowPathActuator::face(Object target, glm::vec3 direction) const
{
    const float flat = glm::length(glm::vec2(direction));
    const bool isSteep = flat <= 1e-3f * std::abs(direction.z);
    if (glm::length(direction) == 0.0f || (isSteep && m_facing == Facing::Level))
        return;
    // Straight up or down there is no heading, so it keeps the one that it has.
    const glm::vec3 right =
        isSteep ? worldRotation(target) * glm::vec3(1, 0, 0) : glm::vec3(direction.y, -direction.x, 0);
    const float pitch = m_facing == Facing::Level ? 0.0f : std::atan2(direction.z, flat);
    setWorldRotation(target, glm::angleAxis(std::atan2(right.y, right.x), glm::vec3(0, 0, 1))
                                 * glm::angleAxis(pitch, glm::vec3(1, 0, 0)));
}

} // namespace kiln::animation
