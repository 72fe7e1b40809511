#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <mutex>
#include <thread>
#include <unordered_set>
#include <vector>

namespace kiln {

/// What tells one version of a file from the next without reading it. All files that are missing have the same.
struct FileStamp {
    static FileStamp of(const std::filesystem::path& file);

    /// For the key of a cache.
    std::string text() const;

    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

/// Notices when files are written, replaced, made or removed. Any thread may use it.
///
/// It compares stamps on a thread of its own. Unlike the system's notifications, that has no limit on the number of
/// files, needs no care for files that are missing or saved by a rename, and works on network drives.
class FileWatch {
public:
    /// Until this is called it costs nothing, and add() does nothing.
    void start();

    /// Call it before reading the file, so that no change can fall in between.
    void add(const std::filesystem::path& file);

    /// Whether a file has changed, and been left alone for a moment, since the last call.
    bool takeChange() { return m_hasChange.exchange(false); }

private:
    struct Entry {
        std::filesystem::path file;
        FileStamp stamp;
    };

    void run(const std::stop_token& stop);
    /// Renews the stamps of those that have changed, and returns them.
    static std::vector<Entry*> changedAmong(const std::vector<Entry*>& entries);

    std::mutex m_mutex;
    std::condition_variable_any m_sleep;
    std::unordered_set<std::string> m_known;
    std::deque<Entry> m_entries; ///< Once added, an entry belongs to the thread.
    std::atomic<bool> m_hasChange = false;
    std::jthread m_thread; ///< Last, so that it ends before what it uses is destroyed.
};

} // namespace kiln
