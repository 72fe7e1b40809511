#include "core/base/Jobs.h"

#include <algorithm>
#include <atomic>
#include <cassert>
#include <latch>

namespace kiln {

Jobs::Jobs(unsigned maxThreads)
    : m_maxThreads(maxThreads > 0 ? maxThreads : std::max(1U, std::thread::hardware_concurrency()))
{}

Jobs::~Jobs()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_stopping = true;
    }
    m_workArrived.notify_all();
    for (std::thread& thread : m_threads)
        thread.join();
}

void Jobs::submit(std::function<void()> job)
{
    const std::scoped_lock lock(m_mutex);
    m_waiting.push_back(std::move(job));
    if (m_threads.size() < std::min<std::size_t>(m_maxThreads, m_running + m_waiting.size()))
        m_threads.emplace_back(&Jobs::serve, this);
    m_workArrived.notify_one();
}

void Jobs::waitUntilIdle()
{
    std::unique_lock lock(m_mutex);
    m_becameIdle.wait(lock, [this] { return m_running == 0 && m_waiting.empty(); });
}

void Jobs::parallelFor(std::size_t count, std::size_t grain, const std::function<void(std::size_t, std::size_t)>& work)
{
    assert(grain > 0);
    struct Progress {
        explicit Progress(std::size_t ranges) : unfinished(static_cast<std::ptrdiff_t>(ranges)) {}
        std::atomic<std::size_t> next = 0;
        std::latch unfinished;
    };
    const std::size_t ranges = (count + grain - 1) / grain;
    // A worker may get to its share after this call has returned. It then finds no range, and never touches `work`.
    const auto progress = std::make_shared<Progress>(ranges);
    const auto takeRanges = [progress, ranges, count, grain, &work] {
        for (std::size_t range = progress->next++; range < ranges; range = progress->next++) {
            work(range * grain, std::min(count, (range + 1) * grain));
            progress->unfinished.count_down();
        }
    };
    for (std::size_t thread = 1; thread < std::min<std::size_t>(ranges, m_maxThreads); ++thread)
        submit(takeRanges);
    takeRanges();
    progress->unfinished.wait();
}

void Jobs::serve()
{
    std::unique_lock lock(m_mutex);
    while (true) {
        m_workArrived.wait(lock, [this] { return m_stopping || !m_waiting.empty(); });
        if (m_stopping)
            return;
        std::function<void()> job = std::move(m_waiting.front());
        m_waiting.pop_front();
        ++m_running;
        lock.unlock();
        job();
        job = nullptr;
        lock.lock();
        --m_running;
        m_becameIdle.notify_all();
    }
}

} // namespace kiln
