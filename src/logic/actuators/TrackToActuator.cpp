#include "logic/actuators/TrackToActuator.h"

#include "core/world/WorldSpace.h"

#include <cmath>

namespace kiln::logic {

void TrackToActuator::link(Linker& linker)
{
    m_facesPoint = linker.requireOneOf({"object", "point"}) == 1U;

    const glm::vec3 ahead = directionOf(m_axis);
    if (!linker.has("up") && ahead.z != 0) // As for a camera or a light.
        m_up = SignedAxis::Y;
    const glm::vec3 up = directionOf(m_up);
    if (glm::dot(ahead, up) != 0)
        return linker.fail("up", "'axis' and 'up' must be at right angles");
    m_toUpright = glm::conjugate(glm::quat_cast(glm::mat3(glm::cross(ahead, up), ahead, up)));
}

void TrackToActuator::act(BrickCall& call, const Subject& subject) const
{
    const Object object = m_object(call, subject);
    const glm::vec3 point = object ? worldPosition(object) : m_point(call, subject);
    const float lag = m_lag(call, subject);
    if (call.failed() || (!object && !m_facesPoint))
        return;

    const glm::vec3 way = (point - worldPosition(subject.target)) * glm::vec3(1, 1, m_tilts ? 1 : 0);
    if (!(glm::length(way) > 1e-5f))
        return;
    const float pitch = std::atan2(way.z, std::hypot(way.x, way.y));
    const glm::quat facing = glm::quat(glm::vec3(pitch, 0.0f, std::atan2(-way.x, way.y))) * m_toUpright;

    // A lag of n ticks makes 1/(n + 1) of the turn in each.
    const float keptPerTick = lag / (lag + 1.0f / ticksPerSecond);
    const float kept = std::pow(keptPerTick, call.tick.seconds * ticksPerSecond);
    if (kept < 1)
        setWorldRotation(subject.target, glm::slerp(facing, worldRotation(subject.target), kept));
}

} // namespace kiln::logic
