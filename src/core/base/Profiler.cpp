#include "core/base/Profiler.h"

#include <nlohmann/json.hpp>

#include <chrono>
#include <mutex>
#include <vector>

namespace kiln {
namespace {

std::mutex spansMutex;
std::vector<Profiler::Span> spans;
std::int64_t origin = 0;

int threadNumber()
{
    static std::atomic<int> threads = 0;
    thread_local const int number = ++threads;
    return number;
}

} // namespace

void Profiler::start()
{
    const std::scoped_lock lock(spansMutex);
    spans.clear();
    origin = nowNanoseconds();
    recording = true;
}

std::string Profiler::finish()
{
    recording = false;
    const std::scoped_lock lock(spansMutex);
    nlohmann::json events = nlohmann::json::array();
    for (const Span& span : spans) {
        events.push_back({{"name", span.name},
                          {"ph", "X"},
                          {"ts", static_cast<double>(span.start - origin) / 1000},
                          {"dur", static_cast<double>(span.end - span.start) / 1000},
                          {"pid", 1},
                          {"tid", span.thread}});
    }
    spans = {};
    return nlohmann::json{{"traceEvents", std::move(events)}}.dump(-1, ' ', false,
                                                                   nlohmann::json::error_handler_t::replace);
}

std::int64_t Profiler::nowNanoseconds()
{
    return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

std::vector<Profiler::Span> Profiler::take()
{
    const std::scoped_lock lock(spansMutex);
    return std::exchange(spans, {});
}

std::int64_t Profiler::begin(const char* name)
{
    if (listener)
        listener->zone(name, true);
    return nowNanoseconds();
}

void Profiler::end(const char* name, std::int64_t start)
{
    record(name, start);
    if (listener)
        listener->zone(name, false);
}

void Profiler::record(const char* name, std::int64_t start, std::int64_t end)
{
    const Span span{name, start, end == 0 ? nowNanoseconds() : end, threadNumber()};
    const std::scoped_lock lock(spansMutex);
    spans.push_back(span);
}

} // namespace kiln
