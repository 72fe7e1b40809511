#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace kiln {

/// A pool of worker threads, started as work arrives. Destroying it drops waiting jobs and finishes running ones.
class Jobs {
public:
    /// 0 means one thread for each core.
    explicit Jobs(unsigned maxThreads = 0);
    ~Jobs();

    /// Runs `job` on a worker. Jobs start in the order given.
    void submit(std::function<void()> job);

    /// Blocks until no job is waiting or running. Not to be called from a job.
    void waitUntilIdle();

    /// Calls `work(begin, end)` for ranges of at most `grain` that cover [0, count), and returns when all are done.
    /// The caller takes part, so this makes progress while long jobs hold every worker.
    void parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work);

private:
    void serve();

    unsigned m_maxThreads;
    std::mutex m_mutex;
    std::condition_variable m_workArrived;
    std::condition_variable m_becameIdle;
    std::deque<std::function<void()>> m_waiting;
    std::size_t m_running = 0;
    bool m_stopping = false;
    std::vector<std::thread> m_threads;
};

} // namespace kiln
