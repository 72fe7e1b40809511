#pragma once

#include "core/input/DeviceRequests.h"
#include "core/world/Audience.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class VibrationActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<VibrationActuator>& type)
    {
        type.name("Vibration").doc("Shakes a gamepad, in place of any shaking that is under way.");
        type.field("index", &VibrationActuator::m_pad)
            .min(-1)
            .max(gamepadLimit - 1)
            .doc("The gamepad, counted from 0. With -1, all of them.");
        type.field("low", &VibrationActuator::m_low).range(0, 1).doc("The strength of the heavy, slow motor.");
        type.field("high", &VibrationActuator::m_high).range(0, 1).doc("The strength of the light, fast motor.");
        type.field("duration", &VibrationActuator::m_seconds).min(0).max(60).unit("s").doc("In real time; 0 stops it.");
    }

    void link(Linker& linker)
    {
        m_requests = &linker.gameWorld().service<DeviceRequests>();
        m_requests->usesGamepads = true;
    }

    void act(BrickCall& call, const Subject& subject) const
    {
        const int pad = m_pad(call, subject);
        const Rumble rumble{m_low(call, subject), m_high(call, subject), m_seconds(call, subject)};
        const Effect effect{Effect::Kind::Rumble, {pad, rumble.low, rumble.high, rumble.seconds}};
        if (!call.failed() && Audience::tell(subject.owner, effect))
            m_requests->shake(pad, rumble);
    }

private:
    Param<int> m_pad = 0;
    Param<float> m_low = 0.5f;
    Param<float> m_high = 0.5f;
    Param<float> m_seconds = 0.25f;
    DeviceRequests* m_requests = nullptr;
};

} // namespace kiln::logic
