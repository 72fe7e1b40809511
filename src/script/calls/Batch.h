#pragma once

#include "core/base/Profiler.h"
#include "script/Modules.h"
#include "script/calls/LiveCall.h"
#include "script/calls/Sentry.h"

namespace kiln::script {

/// Runs one function on the tick, for one object after another. The function must have loaded.
class Batch {
public:
    Batch(SceneScripts& scene, const Tick& tick, const Modules::Entry& entry, const Wiring& wiring = {})
        : call(scene, tick, wiring, entry.name)
        , m_entry(&entry)
        , m_watch(entry.name, entry.file)
        , m_zone(entry.zone.text().c_str())
    {
        entry.language->beginBatch();
    }

    ~Batch() { m_entry->language->endBatch(); }
    Batch(const Batch&) = delete;
    Batch& operator=(const Batch&) = delete;

    void run()
    {
        m_entry->function(&call);
        Sentry::noteProgress();
    }

    LiveCall call; ///< Turn it to an object before each run.

private:
    const Modules::Entry* m_entry;
    Sentry::Watch m_watch;
    ProfileZone m_zone;
};

} // namespace kiln::script
