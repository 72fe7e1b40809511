#pragma once

#include "core/components/Velocity.h"
#include "core/world/WorldSpace.h"
#include "physics/constraints/Holding.h"
#include "physics/constraints/Turn.h"

#include <algorithm>

namespace kiln::physics {

class KeepAngleActuator : public Holding {
public:
    static void describe(TypeBuilder<KeepAngleActuator>& type)
    {
        type.name("KeepAngle").doc("Keeps one of its target's axes within some angle of a direction.");
        type.choice("axis", &KeepAngleActuator::m_axis, signedAxisNames()).doc("The target's own.");
        type.field("direction", &KeepAngleActuator::m_direction).doc("In the world.");
        type.field("min", &KeepAngleActuator::m_min).range(0, 180).unit("deg").doc("The least angle between them.");
        type.field("max", &KeepAngleActuator::m_max).range(0, 180).unit("deg").doc("The greatest.");
        describeLag(type);
        describeTime(type);
    }

    bool run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
    {
        const glm::vec3 direction = m_direction(call, subject);
        const float low = glm::radians(m_min(call, subject));
        const float high = glm::radians(m_max(call, subject));
        const float part = share(call, subject);
        if (!std::isnormal(glm::length(direction)))
            call.fail("'direction' has no length");
        if (low > high)
            call.fail("'min' is above 'max'");
        if (!goesOn(call, subject, cue, task))
            return false;

        const Object target = subject.target;
        const glm::quat rotation = worldRotation(target);
        const Turn away = Turn::between(glm::normalize(direction), rotation * directionOf(m_axis));
        const float excess = away.radians - std::clamp(away.radians, low, high);
        if (std::abs(excess) < 1e-5f)
            return true;
        setWorldRotation(target, glm::angleAxis(-excess * part, away.axis) * rotation);
        if (const auto* velocity = target.find<Velocity>()) {
            if (const float spin = glm::dot(velocity->angular, away.axis); spin * excess > 0)
                target.write<Velocity>().angular -= away.axis * spin;
        }
        return true;
    }

private:
    SignedAxis m_axis = SignedAxis::Z;
    logic::Param<glm::vec3> m_direction = glm::vec3(0, 0, 1);
    logic::Param<float> m_min;
    logic::Param<float> m_max;
};

} // namespace kiln::physics
