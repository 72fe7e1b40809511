#pragma once

#include <QJSEngine>
#include <QTimer>

#include <condition_variable>
#include <thread>

namespace kiln {

/// Stops an engine's scripts for good if its thread's event loop stands still for some seconds.
class ScriptWatchdog {
public:
    /// `onStopped` is called once the event loop runs again.
    ScriptWatchdog(QJSEngine& engine, std::function<void()> onStopped)
    {
        QObject::connect(&m_heartbeat, &QTimer::timeout, [this, onStopped = std::move(onStopped)] {
            if (m_missedBeats.exchange(0) > mostMissedBeats)
                onStopped();
        });
        m_heartbeat.start(period);
        m_thread = std::jthread([this, &engine](const std::stop_token& stop) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            while (!std::condition_variable_any().wait_for(lock, stop, period, [&] { return stop.stop_requested(); })) {
                if (++m_missedBeats > mostMissedBeats)
                    engine.setInterrupted(true);
            }
        });
    }

private:
    static constexpr std::chrono::milliseconds period{250};
    static constexpr int mostMissedBeats = 20;

    std::atomic<int> m_missedBeats = 0;
    QTimer m_heartbeat;
    std::jthread m_thread;
};

} // namespace kiln
