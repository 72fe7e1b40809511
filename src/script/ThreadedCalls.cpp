#include "script/ThreadedCalls.h"

#include "core/base/Jobs.h"
#include "core/base/Profiler.h"
#include "core/input/ThreadedResults.h"
#include "logic/run/Cohort.h"
#include "script/SceneScripts.h"
#include "script/calls/FrozenCall.h"
#include "script/calls/LiveCall.h"
#include "script/calls/Sentry.h"

#include <algorithm>

namespace kiln::script {
namespace {

/// Never destroyed, since that would wait for a function that may not end. There are more workers than cores, so that a
/// few long calls do not hold up the short ones.
Jobs& workers()
{
    static Jobs& jobs = *new Jobs(std::max(8U, std::thread::hardware_concurrency()));
    return jobs;
}

} // namespace

void ThreadedCalls::order(const Modules::Entry& entry, const Wiring& wiring, logic::Row row, const Tick& tick)
{
    const Object owner = wiring.cohort->owner(row);
    const auto [place, isNew] = m_jobs.try_emplace({wiring.sensors.data(), &entry, m_scene->handles.of(owner)},
                                                   Job{&entry, wiring, row, owner, wiring.cohort->hold()});
    Readings readings = wiring.readAll(row, m_scene->handles);
    if (isNew)
        start(place->second, std::move(readings), tick);
    else
        place->second.next = std::move(readings);
}

void ThreadedCalls::start(Job& job, Readings readings, const Tick& tick)
{
    job.serial = ++m_scene->runtime->globals.world().service<ThreadedResults>().lastSerial;
    job.call = std::make_shared<FrozenCall>(m_freezer.freeze(*m_scene, tick), m_scene->handles.of(job.owner),
                                            std::move(readings), job.wiring.actuatorNames());
    job.call->given = Value(static_cast<std::int64_t>(job.serial)); // It seeds the call's random numbers.
    const auto work = std::make_shared<std::packaged_task<void()>>([function = job.entry->function, call = job.call,
                                                                    name = job.entry->name, file = job.entry->file,
                                                                    title = job.entry->zone] {
        const ProfileZone zone(title.text().c_str());
        const Sentry::Blame blame(name, file);
        function(call.get());
    });
    job.done = work->get_future();
    workers().submit([work] { (*work)(); });
}

bool ThreadedCalls::isDue(const Job& job) const
{
    const auto& results = m_scene->runtime->globals.world().service<ThreadedResults>();
    switch (results.arrival) {
    case ThreadedResults::Arrival::WhenReady:
        return job.done.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    case ThreadedResults::Arrival::AsRecorded: return std::ranges::count(results.due, job.serial) > 0;
    default: return true;
    }
}

void ThreadedCalls::collect(const Tick& tick)
{
    std::map<std::uint64_t, Key> due;
    for (const auto& [key, job] : m_jobs) {
        if (isDue(job))
            due[job.serial] = key;
    }
    const auto isSeated = [](const Job& job) { return job.owner && job.wiring.cohort->owner(job.row) == job.owner; };
    for (const auto& [serial, key] : due) {
        const Job& job = m_jobs.at(key);
        job.done.wait();
        m_scene->runtime->globals.world().service<ThreadedResults>().arrived.push_back(serial);
        if (!isSeated(job))
            continue;
        LiveCall call(*m_scene, tick, job.wiring, job.entry->name);
        call.turnTo(job.row);
        job.call->replayIn(call);
        job.wiring.cohort->wake();
    }
    m_freezer.invalidate();
    for (const auto& [serial, key] : due) {
        if (Job& job = m_jobs.at(key); job.next && isSeated(job))
            start(job, *std::exchange(job.next, std::nullopt), tick);
        else
            m_jobs.erase(key);
    }
    m_freezer.invalidate();
}

void ThreadedCalls::abandon()
{
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(2);
    for (const auto& [key, job] : m_jobs)
        job.call->abandon();
    for (const auto& [key, job] : std::exchange(m_jobs, {}))
        job.done.wait_until(end);
}

} // namespace kiln::script
