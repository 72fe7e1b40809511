#include "logic/run/Runtime.h"

#include "core/world/Tick.h"
#include "logic/run/Cohort.h"

namespace kiln::logic {

void Runtime::tick(const Tick& tick)
{
    lives.begin(tick);
    timers.advance(tick.seconds);
    relays.deliver(tick.number);
    events.dispatch(tick);
    if (debugging.observer)
        debugging.observer->beginTick(*this);

    const std::span<Cohort* const> running = agenda.take(tick.number);
    for (Cohort* cohort : running)
        cohort->sense(tick);
    for (Cohort* cohort : hasFirstRules ? running : running.first(0))
        cohort->control(tick, true);
    for (Cohort* cohort : running)
        cohort->control(tick, false);
    for (Cohort* cohort : running)
        cohort->act(tick);
    followUp(tick);
    tweens.advance(tick.seconds);
}

void Runtime::followUp(const Tick& tick)
{
    for (auto following = agenda.takeFollowers(); !following.empty(); following = agenda.takeFollowers()) {
        ++m_followUps;
        for (Cohort* cohort : following)
            cohort->senseAgain(tick);
        for (Cohort* cohort : following)
            cohort->controlAgain(tick);
        for (Cohort* cohort : following)
            cohort->act(tick);
    }
    m_followUps = 0;
}

} // namespace kiln::logic
