#include "physics/bricks/RadarSensor.h"

#include "physics/BulletMath.h"
#include "physics/bricks/BodyLinks.h"

#include <BulletCollision/CollisionShapes/btConeShape.h>

namespace kiln::logic {

void RadarSensor::link(Linker& linker)
{
    m_search.emplace(linker.world());
    linker.expectTag("with", m_with);
    wakeOnTraffic(linker);
}

Reading RadarSensor::sense(BrickCall& call, const Probe& probe) const
{
    const float length = std::min(m_distance(call, probe), 1e6f);
    const float slope = std::tan(glm::radians(m_angle(call, probe)) / 2);
    const std::string_view tag = m_with(call, probe);
    const glm::vec3 tip = worldPosition(probe.target);
    const glm::vec3 heading = headingOf(probe.target);
    if (call.failed() || length == 0 || !isSimulable(heading))
        return {};

    // Bullet's cone is centred half way up, with its tip towards +Z.
    btConeShapeZ cone(length * slope, length);
    cone.setMargin(0.001f);
    const btTransform place(shortestArcQuat({0, 0, 1}, toBullet(-heading)).normalized(),
                            toBullet(tip + heading * (length / 2)));
    const auto contains = [&](glm::vec3 point) {
        const float along = glm::dot(point - tip, heading);
        return along >= 0 && along <= length && glm::distance(point, tip + heading * along) <= along * slope;
    };
    return readingOf(m_search->find(probe.target, {cone, place, contains}, tag), probe);
}

} // namespace kiln::logic
