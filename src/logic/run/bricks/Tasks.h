#pragma once

#include "logic/brick/Brick.h"
#include "logic/run/States.h"

#include <map>

namespace kiln::logic {

/// What one actuator with Duration::Task has under way in a Cohort: a task for each row and target.
class Tasks {
public:
    bool empty() const { return m_tasks.empty(); }
    bool has(Row row) const;
    void forget(Row row);
    /// To the tasks of another brick of the same type.
    void handOver(Row row, Tasks& to);

    /// A positive event for a row, with all its targets. Tasks for other targets are no longer held.
    void fire(Row row, std::span<const Occasion> occasions);

    /// Tells the tasks of rows that are in none of `users` that their state has been left.
    void follow(const States& states, std::span<const StateIndex> users);

    /// Runs each task once in a tick, and again if it is fired again.
    void run(const Actuator& brick, BrickCall& call, const RowSet& held);

private:
    struct Task {
        Object target;
        Object source;
        std::optional<Hit> hit;
        Cue cue{.first = true};
        std::uint64_t lastTick = 0;
        std::shared_ptr<void> state;
    };

    using ByRow = std::map<std::pair<Row, Slot>, Task>;

    Task& taskFor(Row row, Object target);

    ByRow m_tasks;
    std::vector<ByRow::node_type> m_spare; ///< So that a task that is over within a tick, in every tick, is free.
};

} // namespace kiln::logic
