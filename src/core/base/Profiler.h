#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

namespace kiln {

/// Records the ProfileZones of every thread between start() and finish().
class Profiler {
public:
    struct Span {
        const char* name;
        std::int64_t start; ///< In nanoseconds.
        std::int64_t end;
        int thread;
    };

    /// Hears of the zones of one thread as they begin and end, while something records.
    class Listener {
    public:
        virtual ~Listener() = default;
        virtual void zone(const char* name, bool begins) = 0;
    };

    static inline thread_local Listener* listener = nullptr;

    static void start();
    static void stop() { recording = false; }
    static bool isRecording() { return recording.load(std::memory_order_relaxed); }

    /// What was recorded since the last call. Recording goes on.
    static std::vector<Span> take();

    /// Stops recording, and returns what was recorded as Chrome trace-event JSON.
    static std::string finish();

    static std::int64_t nowNanoseconds();
    /// For what is timed in another way. `name` is as for a ProfileZone, and an `end` of 0 is now.
    static void record(const char* name, std::int64_t start, std::int64_t end = 0);

private:
    friend class ProfileZone;

    static std::int64_t begin(const char* name);
    static void end(const char* name, std::int64_t start);

    static inline std::atomic<bool> recording = false;
};

/// Times its own scope. Costs one load and a branch while nothing records.
class ProfileZone {
public:
    /// `name` must outlive the recording: use a literal or a Name's text.
    explicit ProfileZone(const char* name) : m_name(name), m_start(Profiler::isRecording() ? Profiler::begin(name) : 0)
    {}

    ~ProfileZone()
    {
        if (m_start != 0)
            Profiler::end(m_name, m_start);
    }

    ProfileZone(const ProfileZone&) = delete;
    ProfileZone& operator=(const ProfileZone&) = delete;

private:
    const char* m_name;
    std::int64_t m_start;
};

} // namespace kiln
