#pragma once

#include "core/components/Velocity.h"
#include "core/world/WorldSpace.h"
#include "physics/constraints/Feeler.h"
#include "physics/constraints/Turn.h"

namespace kiln::physics {

class KeepDistanceActuator : public Feeler {
public:
    static void describe(TypeBuilder<KeepDistanceActuator>& type)
    {
        type.name("KeepDistance").doc("Keeps its target at a distance from a surface, or square to it, or both.");
        type.field("distance", &KeepDistanceActuator::m_distance)
            .min(0)
            .unit("m")
            .doc("From its origin. It is not moved if this is left out.");
        type.field("align", &KeepDistanceActuator::m_aligns).doc("Turns `axis` to point straight at the surface.");
        type.field("range", &KeepDistanceActuator::m_range).min(0).unit("m").doc("How far it looks for one.");
        describeRay(type);
        describeLag(type);
        describeTime(type);
    }

    void link(logic::Linker& linker)
    {
        linkRay(linker);
        m_moves = linker.has("distance");
        if (!m_moves && !m_aligns)
            linker.fail("distance", "KeepDistance needs 'distance:', 'align: true' or both");
    }

    bool run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
    {
        const float distance = m_distance(call, subject);
        const float part = share(call, subject);
        const std::optional<QueryHit> hit = feel(call, subject, m_range(call, subject));
        if (!goesOn(call, subject, cue, task))
            return false;
        if (!hit)
            return isPersistent();

        const Object target = subject.target;
        if (m_aligns) {
            const Turn turn = Turn::between(ownAxis(target), -hit->normal);
            setWorldRotation(target, glm::angleAxis(turn.radians * part, turn.axis) * worldRotation(target));
        }
        if (m_moves) {
            const glm::vec3 along = direction(target);
            setWorldPosition(target, hit->point - along * glm::mix(hit->distance, distance, part));
            if (const auto* velocity = target.find<Velocity>())
                target.write<Velocity>().linear -= along * glm::dot(velocity->linear, along);
        }
        return true;
    }

private:
    logic::Param<float> m_distance;
    bool m_aligns = false;
    logic::Param<float> m_range = 10.0f;

    bool m_moves = false;
};

} // namespace kiln::physics
