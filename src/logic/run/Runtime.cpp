#include "logic/run/Runtime.h"

#include "core/world/Tick.h"
#include "logic/run/Cohort.h"

namespace kiln::logic {

void Runtime::tick(const Tick& tick)
{
    events.dispatch(tick);
    const std::span<Cohort* const> running = agenda.take(tick.number);
    for (Cohort* cohort : running)
        cohort->sense(tick);
    for (Cohort* cohort : running)
        cohort->control(tick);
    for (Cohort* cohort : running)
        cohort->act(tick);
}

} // namespace kiln::logic
