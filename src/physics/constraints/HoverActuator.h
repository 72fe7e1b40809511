#pragma once

#include "core/components/Velocity.h"
#include "physics/constraints/Feeler.h"
#include "physics/constraints/Turn.h"

#include <algorithm>

namespace kiln::physics {

class HoverActuator : public Feeler {
public:
    static void describe(TypeBuilder<HoverActuator>& type)
    {
        type.name("Hover").doc("Pushes its target away from a near surface, as a cushion of air does.");
        type.field("distance", &HoverActuator::m_distance).min(0).unit("m").doc("The push fades to nothing here.");
        type.field("strength", &HoverActuator::m_strength)
            .min(0)
            .unit("m/s²")
            .doc("The push at no distance. At twice gravity, a body rests at half of `distance`.");
        type.field("damping", &HoverActuator::m_damping).min(0).unit("1/s").doc("How quickly bobbing dies away.");
        type.field("slide", &HoverActuator::m_slides).doc("Pushes straight out of the surface, and so down slopes.");
        type.field("align", &HoverActuator::m_aligns).doc("Also swings `axis` to point straight at the surface.");
        describeRay(type);
        describeTime(type);
    }

    void link(logic::Linker& linker) { linkRay(linker); }

    bool run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
    {
        const float distance = m_distance(call, subject);
        const float strength = m_strength(call, subject);
        const float damped = std::min(m_damping(call, subject) * call.tick.seconds, 1.0f);
        const std::optional<QueryHit> hit = feel(call, subject, distance);
        if (!goesOn(call, subject, cue, task))
            return false;
        if (!hit || distance == 0)
            return isPersistent();

        const auto* ground = hit->object.find<Velocity>();
        const glm::vec3 groundVelocity = ground ? ground->wholeLinear() : glm::vec3(0.0f);
        const glm::vec3 away = m_slides ? hit->normal : -direction(subject.target);
        auto& velocity = subject.target.write<Velocity>();
        const float push = strength * (1 - hit->distance / distance) * call.tick.seconds;
        velocity.linear += away * (push - glm::dot(velocity.linear - groundVelocity, away) * damped);
        if (m_aligns) {
            // The same spring, on the tilt. Turning about the normal is left free.
            const Turn tilt = Turn::between(ownAxis(subject.target), -hit->normal);
            const glm::vec3 rocking = velocity.angular - hit->normal * glm::dot(velocity.angular, hit->normal);
            velocity.angular +=
                tilt.axis * glm::degrees(tilt.radians) * strength / distance * call.tick.seconds - rocking * damped;
        }
        return true;
    }

private:
    logic::Param<float> m_distance = 2.0f;
    logic::Param<float> m_strength = 20.0f;
    logic::Param<float> m_damping = 4.0f;
    bool m_slides = false;
    bool m_aligns = false;
};

} // namespace kiln::physics
