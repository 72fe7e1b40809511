#pragma once

#include "core/files/FileWatch.h"
#include "link/team/Messages.h"

#include <future>

namespace kiln::team {

/// The SHA-256 of each file that a project shares: all but hidden ones, links, what Kiln generates, and the files of
/// exports and other projects. It finds changes on a thread of its own.
class FileIndex {
public:
    static constexpr std::uintmax_t largestFile = std::uintmax_t{2} << 30;

    explicit FileIndex(std::filesystem::path root);
    ~FileIndex() { m_stop.request_stop(); }

    /// Whether the folder has been gone through once.
    bool isComplete() const { return m_isComplete; }

    /// Call it often. Returns the files that have been written since the index was complete.
    StringList poll();
    /// Takes in a file as it is now, so that poll() does not tell of it. Reads it unless `hash` is given.
    void note(const std::string& path, QByteArray hash = {});

    /// Empty for a file that it does not have.
    QByteArray hashOf(const std::string& path) const;
    Hashes hashes() const;
    /// Whether the file on disk is still the one that hashOf() is of.
    bool isCurrent(const std::string& path) const;

private:
    struct Entry {
        FileStamp stamp;
        QByteArray hash;
    };
    using Entries = std::map<std::string, Entry>;

    static Entries scan(const std::filesystem::path& root, Entries known, const std::stop_token& stop);

    std::filesystem::path m_root;
    Entries m_entries;
    bool m_isComplete = false;
    std::chrono::steady_clock::time_point m_nextScan;
    std::stop_source m_stop;
    std::future<Entries> m_scan;
};

} // namespace kiln::team
