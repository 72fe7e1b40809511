#pragma once

#include "core/base/Text.h"
#include "logic/brick/Linker.h"
#include "logic/run/Runtime.h"

namespace kiln::logic {

class NextActuator {
public:
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<NextActuator>& type)
    {
        type.name("Next").doc("Fires its target's Next sensors that have the same name.");
        type.field("name", &NextActuator::m_name).doc("Any text.");
        type.field("same_tick", &NextActuator::m_sameTick)
            .doc("Fires after this tick's actuators, and not in the next tick.");
    }

    void link(Linker& linker);

    void act(BrickCall& call, const Subject& subject) const
    {
        if (!m_sameTick)
            m_runtime->relays.fireNextTick(*m_relay, subject.target, subject.owner);
        else if (m_runtime->mayFollowUp())
            m_runtime->relays.fireNow(*m_relay, subject.target, subject.owner, call.tick.number);
        else
            call.fail(concat("'", m_name, "' is in a loop, which was stopped after ", Runtime::maxFollowUps,
                             " steps in one tick; leave out 'same_tick' to spread them over ticks"));
    }

private:
    Name m_name;
    bool m_sameTick = false;
    Runtime* m_runtime = nullptr;
    Relay* m_relay = nullptr;
};

} // namespace kiln::logic
