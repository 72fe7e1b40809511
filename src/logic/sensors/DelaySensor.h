#pragma once

#include "core/base/Text.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

struct DelaySensor {
    Param<int> ticks;
    Param<int> duration;
    bool repeat = false;

    static void describe(TypeBuilder<DelaySensor>& type)
    {
        type.name("Delay").doc("Is negative for a while after it starts, and then positive.");
        type.field("ticks", &DelaySensor::ticks).min(0).max(1e9).unit("ticks").doc("How long it waits.");
        type.field("duration", &DelaySensor::duration)
            .min(0)
            .max(1e9)
            .unit("ticks")
            .doc("How long it stays positive; 0 is for ever.");
        type.field("repeat", &DelaySensor::repeat).doc("Starts again after `ticks` + `duration` + 1 ticks.");
    }

    void link(Linker& linker) const { linker.keepMemory(); }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const auto now = static_cast<std::int64_t>(call.tick.number);
        if (probe.restarted)
            *probe.memory = now;
        const std::int64_t age = now - probe.memory->get<std::int64_t>();
        const std::int64_t wait = ticks(call, probe);
        const std::int64_t end = wait + duration(call, probe);
        if (call.failed())
            return {};
        const std::int64_t phase = repeat ? age % (end + 1) : age;
        *probe.memory = now - phase; // So that a change of the times in play leaves past rounds alone.

        Reading reading{.positive = phase >= wait && (end == wait || phase < end)};
        // Each round starts afresh. So with no duration, a repeating delay never sends a negative.
        if (phase == 0)
            reading.trigger = reading.positive ? Reading::Trigger::Always : Reading::Trigger::Never;
        if (phase < end)
            reading.again = (phase < wait ? wait : end) - phase;
        else if (repeat)
            reading.again = 1;
        return reading;
    }

    std::string explain(BrickCall& call, const Subject& subject) const
    {
        return concat("it waits ", ticks(call, subject),
                      " ticks from when its text or its state starts, and this is tick ", call.tick.number);
    }
};

} // namespace kiln::logic
