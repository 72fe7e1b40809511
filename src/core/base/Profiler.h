#pragma once

#include <atomic>
#include <cstdint>
#include <string>

namespace kiln {

/// Records the ProfileZones of every thread between start() and finish().
class Profiler {
public:
    static void start();

    /// Stops recording, and returns what was recorded as Chrome trace-event JSON.
    static std::string finish();

private:
    friend class ProfileZone;

    static std::int64_t nowNanoseconds();
    static void record(const char* name, std::int64_t start);

    static inline std::atomic<bool> recording = false;
};

/// Times its own scope. Costs one load and a branch while nothing records.
class ProfileZone {
public:
    /// `name` must outlive the recording: use a literal or a Name's text.
    explicit ProfileZone(const char* name)
        : m_name(name)
        , m_start(Profiler::recording.load(std::memory_order_relaxed) ? Profiler::nowNanoseconds() : 0)
    {}

    ~ProfileZone()
    {
        if (m_start != 0)
            Profiler::record(m_name, m_start);
    }

    ProfileZone(const ProfileZone&) = delete;
    ProfileZone& operator=(const ProfileZone&) = delete;

private:
    const char* m_name;
    std::int64_t m_start;
};

} // namespace kiln
