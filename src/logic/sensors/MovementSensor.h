#pragma once

#include "core/world/WorldSpace.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class MovementSensor {
public:
    static void describe(TypeBuilder<MovementSensor>& type)
    {
        type.name("Movement").doc("Is positive while its target moves through the world, whatever moves it.");
        type.field("along", &MovementSensor::m_along).doc("Only movement in this direction counts; any does if zero.");
        type.field("local", &MovementSensor::m_local).doc("Whether `along` is in the target's own axes.");
        type.field("above", &MovementSensor::m_above).min(0).unit("m/s").doc("Slower movement does not count.");
    }

    void link(Linker& linker) const
    {
        linker.keepMemory();
        linker.wakeOnAny(linker.world().column<Transform>().changes()); // A parent may be what moves.
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const glm::vec3 here = worldPosition(probe.target);
        const Value before = std::exchange(*probe.memory, here);
        if (probe.restarted)
            return {};
        const glm::vec3 step = here - before.get<glm::vec3>();
        const glm::vec3 along = m_local ? worldRotation(probe.target) * m_along : m_along;
        const float metres = m_along == glm::vec3(0.0f) ? glm::length(step) : glm::dot(step, glm::normalize(along));
        const bool moves = metres > m_above(call, probe) * call.tick.seconds;
        return {.positive = moves, .again = moves ? 1U : 0U};
    }

private:
    glm::vec3 m_along{0.0f};
    bool m_local = false;
    Param<float> m_above = 0.01f;
};

} // namespace kiln::logic
