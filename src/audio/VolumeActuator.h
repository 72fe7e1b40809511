#pragma once

#include "audio/Buses.h"
#include "logic/brick/Linker.h"

namespace kiln::audio {

class VolumeActuator {
public:
    static constexpr bool lasting = false;
    static logic::Reach reach() { return logic::Reach::Personal; }

    static void describe(TypeBuilder<VolumeActuator>& type)
    {
        type.name("Volume").doc("Sets the volume of all sounds on a bus, in every scene and from now on.");
        type.field("bus", &VolumeActuator::m_bus).doc("`master`, `music`, `effects` or any name that sounds give.");
        type.field("to", &VolumeActuator::m_to).min(0).slider(0, 2).doc("0 is silent, and a bus starts at 1.");
        type.field("seconds", &VolumeActuator::m_seconds).min(0).unit("s").doc("How long the fade takes.");
    }

    void link(logic::Linker& linker)
    {
        linker.require("to");
        m_buses = &linker.gameWorld().service<Buses>();
    }

    void act(logic::BrickCall& call, const logic::Subject& subject) const
    {
        const float to = m_to(call, subject);
        const float seconds = m_seconds(call, subject);
        if (!call.failed())
            m_buses->fade(m_bus, to, seconds);
    }

private:
    Name m_bus = "master";
    logic::Param<float> m_to = 1.0f;
    logic::Param<float> m_seconds;
    Buses* m_buses = nullptr;
};

} // namespace kiln::audio
