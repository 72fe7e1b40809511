#pragma once

#include "game/animation/bricks/ClipChoice.h"

namespace kiln::animation {

class AnimationEventSensor : public ClipChoice {
public:
    static void describe(TypeBuilder<AnimationEventSensor>& type)
    {
        type.name("AnimationEvent")
            .doc("Triggers, and is positive for a tick, each time that its target's animation reaches a moment, "
                 "in either direction and on any layer.");
        describeFields(type);
        type.field("at", &AnimationEventSensor::m_at).doc("The moment. If not given, the end of the stretch played.");
    }

    void link(logic::Linker& linker);
    logic::Reading sense(logic::BrickCall& call, const logic::Probe& probe) const;

private:
    bool hasPassed(logic::BrickCall& call, const logic::Probe& probe) const;

    logic::Param<float> m_at;
    bool m_hasMoment = false;
};

} // namespace kiln::animation
