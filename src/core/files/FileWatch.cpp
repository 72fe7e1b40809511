#include "core/files/FileWatch.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace kiln {
namespace {

constexpr std::chrono::milliseconds restBetweenLooks(150);
/// An editor may empty a file, or move it away, before it writes the new text.
constexpr std::chrono::milliseconds settlingTime(40);
/// A file that is written without end must not hide the changes to others.
constexpr int mostSettlingRounds = 25;
/// With very many files, looks become rarer, so that they take at most this part of one core.
constexpr int restPerWork = 30;

} // namespace

FileStamp FileStamp::of(const std::filesystem::path& file)
{
    std::error_code ignored;
    return {std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

std::string FileStamp::text() const
{
    return std::to_string(size) + ' ' + std::to_string(static_cast<std::int64_t>(time.time_since_epoch().count()));
}

void FileWatch::start()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void FileWatch::add(const std::filesystem::path& file)
{
    const std::scoped_lock lock(m_mutex);
    if (m_thread.joinable() && m_known.insert(file.string()).second)
        m_entries.push_back({file, FileStamp::of(file)});
}

std::vector<FileWatch::Entry*> FileWatch::changedAmong(const std::vector<Entry*>& entries)
{
    std::vector<Entry*> changed;
    for (Entry* entry : entries) {
        if (const FileStamp now = FileStamp::of(entry->file); std::exchange(entry->stamp, now) != now)
            changed.push_back(entry);
    }
    return changed;
}

void FileWatch::run(const std::stop_token& stop)
{
    using Clock = std::chrono::steady_clock;
    std::vector<Entry*> entries;
    const auto sleepFor = [&](Clock::duration time) {
        std::unique_lock lock(m_mutex);
        m_sleep.wait_for(lock, stop, time, [] { return false; });
        while (entries.size() < m_entries.size())
            entries.push_back(&m_entries[entries.size()]);
        return !stop.stop_requested();
    };

    for (Clock::duration rest = restBetweenLooks; sleepFor(rest);) {
        const Clock::time_point start = Clock::now();
        const std::vector<Entry*> changed = changedAmong(entries);
        // The limit is for a look that was slow only because the process was held up.
        rest = std::clamp<Clock::duration>((Clock::now() - start) * restPerWork, restBetweenLooks,
                                           std::chrono::seconds(2));
        if (changed.empty())
            continue;
        for (int round = 0; round < mostSettlingRounds; ++round) {
            if (!sleepFor(settlingTime) || changedAmong(changed).empty())
                break;
        }
        m_hasChange = true;
    }
}

} // namespace kiln
