#pragma once

#include "core/components/Velocity.h"
#include "core/world/WorldSpace.h"
#include "physics/constraints/Holding.h"

#include <algorithm>

namespace kiln::physics {

class KeepWithinActuator : public Holding {
public:
    static void describe(TypeBuilder<KeepWithinActuator>& type)
    {
        type.name("KeepWithin").doc("Keeps one part of its target's `Transform.position` between two limits.");
        type.choice("axis", &KeepWithinActuator::m_axis, {"x", "y", "z"}).doc("Of the target's parent, or the world.");
        type.field("min", &KeepWithinActuator::m_min).unit("m").doc("There is no such limit if it is left out.");
        type.field("max", &KeepWithinActuator::m_max).unit("m").doc("Likewise.");
        describeLag(type);
        describeTime(type);
    }

    void link(logic::Linker& linker)
    {
        if (!linker.has("min") && !linker.has("max"))
            linker.fail("min", "KeepWithin needs 'min:', 'max:' or both");
        if (!linker.has("min"))
            m_min = std::numeric_limits<float>::lowest();
        if (!linker.has("max"))
            m_max = std::numeric_limits<float>::max();
    }

    bool run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
    {
        const float low = m_min(call, subject);
        const float high = m_max(call, subject);
        const float part = share(call, subject);
        if (low > high)
            call.fail("'min' is above 'max'");
        if (!goesOn(call, subject, cue, task))
            return false;

        const Object target = subject.target;
        const int axis = static_cast<int>(m_axis);
        const float present = target.read<Transform>().position[axis];
        const float allowed = std::clamp(present, low, high);
        if (allowed == present)
            return true;
        target.write<Transform>().position[axis] = glm::mix(present, allowed, part);

        // Otherwise a falling body would gather speed for as long as it is held.
        if (const auto* velocity = target.find<Velocity>()) {
            glm::vec3 outwards = directionOf(m_axis) * glm::sign(present - allowed);
            if (target.parent())
                outwards = worldRotation(target.parent()) * outwards;
            if (const float speed = glm::dot(velocity->linear, outwards); speed > 0)
                target.write<Velocity>().linear -= outwards * speed;
        }
        return true;
    }

private:
    SignedAxis m_axis = SignedAxis::X;
    logic::Param<float> m_min;
    logic::Param<float> m_max;
};

} // namespace kiln::physics
