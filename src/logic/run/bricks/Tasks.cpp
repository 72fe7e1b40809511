#include "logic/run/bricks/Tasks.h"

#include "logic/run/Cohort.h"

namespace kiln::logic {

bool Tasks::has(Row row) const
{
    const auto first = m_tasks.lower_bound({row, 0});
    return first != m_tasks.end() && first->first.first == row;
}

void Tasks::forget(Row row)
{
    m_tasks.erase(m_tasks.lower_bound({row, 0}), m_tasks.lower_bound({row + 1, 0}));
}

void Tasks::handOver(Row row, Tasks& to)
{
    while (has(row))
        to.m_tasks.insert(m_tasks.extract(m_tasks.lower_bound({row, 0})));
}

Tasks::Task& Tasks::taskFor(Row row, Object target)
{
    const std::pair key(row, target.slot());
    if (!m_spare.empty() && !m_tasks.contains(key)) {
        ByRow::node_type spare = std::move(m_spare.back());
        m_spare.pop_back();
        spare.key() = key;
        spare.mapped() = {.target = target, .state = std::move(spare.mapped().state)};
        m_tasks.insert(std::move(spare));
    }
    Task& task = m_tasks[key];
    if (task.target != target)
        task = {.target = target};
    return task;
}

void Tasks::fire(Row row, std::span<const Occasion> occasions)
{
    for (auto each = m_tasks.lower_bound({row, 0}); each != m_tasks.end() && each->first.first == row; ++each)
        each->second.cue.held = false;
    for (const Occasion& occasion : occasions) {
        Task& task = taskFor(row, occasion.target);
        task.source = occasion.source;
        task.hit = occasion.hit ? std::optional(*occasion.hit) : std::nullopt;
        task.cue.fired = task.cue.held = true;
        task.cue.stateLeft = false;
    }
}

void Tasks::follow(const States& states, std::span<const StateIndex> users)
{
    for (auto& [key, task] : m_tasks) {
        const Row row = key.first;
        task.cue.stateLeft |= (states.currentInAny(users, row / rowsPerWord) >> (row % rowsPerWord) & 1) == 0;
    }
}

void Tasks::run(const Actuator& brick, BrickCall& call, const RowSet& held)
{
    const auto goesOn = [&](Row row, Task& task) {
        if (std::exchange(task.lastTick, call.tick.number) == call.tick.number && !task.cue.fired)
            return true;
        task.cue.held &= held.has(row);
        const Occasion occasion{
            {call.cohort.owner(row), task.target, row}, task.source, task.hit ? &*task.hit : nullptr};
        call.turnTo(occasion);
        const bool more = brick.run(call, occasion, task.cue, task.state);
        call.finish(row);
        task.cue.first = task.cue.fired = false;
        return more;
    };
    for (auto next = m_tasks.begin(); next != m_tasks.end();) {
        const auto each = next++;
        if (!each->second.target)
            m_tasks.erase(each);
        else if (!goesOn(each->first.first, each->second))
            m_spare.push_back(m_tasks.extract(each));
    }
}

} // namespace kiln::logic
