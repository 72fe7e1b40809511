#pragma once

#include "script/Modules.h"
#include "script/calls/Snapshot.h"
#include "script/calls/Wiring.h"

#include <future>

namespace kiln::script {

class FrozenCall;
class SceneScripts;

/// The calls of one scene that run beside its ticks.
class ThreadedCalls {
public:
    explicit ThreadedCalls(SceneScripts& scene) : m_scene(&scene) {}

    /// A rule works on one call at a time for each object. Of the triggers that come meanwhile, the last is kept.
    void order(const Modules::Entry& entry, const Wiring& wiring, logic::Row row, const Tick& tick);
    /// Does what the calls that are due have written, in the order in which they began.
    void collect(const Tick& tick);
    /// Has the running calls fail at their next operation, and gives them a moment to do so.
    void abandon();

private:
    struct Job {
        const Modules::Entry* entry = nullptr;
        Wiring wiring;
        logic::Row row = 0;
        Object owner;
        std::shared_ptr<const void> hold; ///< On the wiring's cohort.
        std::uint64_t serial = 0;
        std::shared_ptr<FrozenCall> call;
        std::future<void> done;
        std::optional<Readings> next;
    };
    using Key = std::tuple<const void*, const void*, KilnObject>; ///< The rule's sensors and function, and the owner.

    void start(Job& job, Readings readings, const Tick& tick);
    bool isDue(const Job& job) const;

    SceneScripts* m_scene;
    Freezer m_freezer;
    std::map<Key, Job> m_jobs;
};

} // namespace kiln::script
