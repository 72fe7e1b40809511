#pragma once

#include "logic/brick/Linker.h"
#include "logic/run/Cohort.h"
#include "logic/run/Runtime.h"

namespace kiln::logic {

class LifecycleSensor {
public:
    static void describe(TypeBuilder<LifecycleSensor>& type)
    {
        type.name("Lifecycle").doc("Is positive at one [moment](logic.md#the-life-of-an-object) of its target's life.");
        type.choice("on", &LifecycleSensor::m_moment,
                    {"created", "init", "awake", "update", "sleep", "deinit", "destroyed"})
            .doc("The moment.");
    }

    void link(Linker& linker)
    {
        linker.require("on");
        m_lives = &linker.runtime().lives;
        linker.wakeOn(m_lives->signal(m_moment == Moment::Update ? Moment::Awake : m_moment));
        if (linker.targetsOwner())
            linker.senseWhileAsleep();
        // The first three moments share a tick, and must still act in their order.
        linker.setRank(std::min(0, static_cast<int>(m_moment) - static_cast<int>(Moment::Update)));
    }

    Reading sense(BrickCall& call, const Probe& probe) const
    {
        if (!holds(call, probe))
            return {};
        return {true, m_moment == Moment::Update ? Reading::Trigger::Always : Reading::Trigger::OnChange, 1};
    }

private:
    bool holds(const BrickCall& call, const Probe& probe) const
    {
        if (m_moment == Moment::Update)
            return !probe.target.world().isAsleep(probe.target.slot());
        const bool isOwn = probe.target == probe.owner;
        if (isOwn && m_moment == Moment::Init)
            return call.cohort.isStarting(probe.row);
        if (isOwn && m_moment == Moment::Deinit && call.cohort.isStopping(probe.row))
            return true;
        return m_lives->isAt(probe.target, m_moment, call.tick.number);
    }

    Moment m_moment = Moment::Created;
    Lives* m_lives = nullptr;
};

} // namespace kiln::logic
