#pragma once

#include "logic/brick/Dice.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

class RandomSensor : public Dice {
public:
    static void describe(TypeBuilder<RandomSensor>& type)
    {
        type.name("Random").doc("Tosses a coin every `skip` + 1 ticks.");
        type.field("chance", &RandomSensor::m_chance).range(0, 1).doc("How often it comes up positive.");
        describeSeed(type);
    }

    void link(Linker& linker)
    {
        m_period = linker.options().skip + 1;
        linker.keepMemory();
    }

    /// Its memory is twice the tick of the next toss, plus the last result, since other things may wake it too.
    Reading sense(BrickCall& call, const Probe& probe) const
    {
        const auto now = static_cast<std::int64_t>(call.tick.number);
        if (probe.restarted || probe.memory->get<std::int64_t>() / 2 <= now) {
            const bool heads = std::bernoulli_distribution(m_chance(call, probe))(stream(call.tick));
            *probe.memory = 2 * (now + m_period) + (heads ? 1 : 0);
        }
        const std::int64_t memory = probe.memory->get<std::int64_t>();
        const bool positive = memory % 2 == 1;
        return {positive, probe.restarted && !positive ? Reading::Trigger::Never : Reading::Trigger::OnChange,
                static_cast<std::uint64_t>(memory / 2 - now)};
    }

private:
    Param<float> m_chance = 0.5f;
    std::int64_t m_period = 1;
};

} // namespace kiln::logic
