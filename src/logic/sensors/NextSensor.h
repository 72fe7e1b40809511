#pragma once

#include "logic/Slips.h"
#include "logic/brick/Linker.h"
#include "logic/run/Runtime.h"

namespace kiln::logic {

class NextSensor {
public:
    static void describe(TypeBuilder<NextSensor>& type)
    {
        type.name("Next").doc("Triggers each time that a Next actuator fires its name at its target, and is positive "
                              "for the rest of that tick. Its `hit` is the actuator's owner.");
        type.field("name", &NextSensor::m_name).doc("Any text.");
    }

    void link(Linker& linker)
    {
        Relay& relay = linker.runtime().relays.named(m_name);
        linker.wakeOn(relay.signal);
        linker.keepMemory();
        linker.world().service<AwaitedNames>().all.insert(m_name.text());
        m_relay = &relay;
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const Relay::Firing* firing = m_relay->firingOf(probe.target, call.tick.number);
        if (!firing)
            return {};
        probe.found({firing->sender});
        const bool isNew = std::exchange(*probe.memory, firing->serial) != Value(firing->serial);
        return {true, isNew ? Reading::Trigger::Always : Reading::Trigger::OnChange, 1};
    }

private:
    Name m_name;
    const Relay* m_relay = nullptr;
};

} // namespace kiln::logic
