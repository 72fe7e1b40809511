#pragma once

#include "logic/brick/Linker.h"
#include "logic/run/Cohort.h"

namespace kiln::logic {

class ActuatorSensor {
public:
    static void describe(TypeBuilder<ActuatorSensor>& type)
    {
        type.name("Actuator")
            .doc("Is positive while an actuator of this text is at work. One that is done within a tick "
                 "gives only a negative trigger.");
        type.field("name", &ActuatorSensor::m_name).doc("As given by `actuator NAME = ...`.");
    }

    void link(Linker& linker)
    {
        if (linker.has("target"))
            linker.fail("target", "the Actuator sensor watches its own text, and takes no target");
        else if (linker.require("name"))
            m_index = linker.watchActuator("name", m_name).value_or(0);
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const ActuatorRun& actuator = call.cohort.actuator(m_index);
        if (actuator.isAwake(probe.row))
            return {.positive = true};
        const bool cameAndWent = actuator.actedIn(call.tick.number - 1, probe.row);
        return {.trigger = cameAndWent ? Reading::Trigger::Always : Reading::Trigger::OnChange};
    }

private:
    std::string m_name;
    std::size_t m_index = 0;
};

} // namespace kiln::logic
