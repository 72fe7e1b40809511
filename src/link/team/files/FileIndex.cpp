#include "link/team/files/FileIndex.h"

#include "core/files/ForeignFiles.h"
#include "core/project/ExportNote.h"
#include "core/project/Project.h"

#include <QCryptographicHash>
#include <QFile>

namespace kiln::team {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds scanPause(500);

/// Empty if it cannot be read.
QByteArray hashOfFile(const fs::path& path, const std::stop_token& stop)
{
    QFile file(QString::fromStdString(path.generic_string()));
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (QByteArray piece; !stop.stop_requested() && !(piece = file.read(1 << 20)).isEmpty();)
        hash.addData(piece);
    return file.atEnd() ? hash.result() : QByteArray();
}

bool isLeftOut(const fs::directory_entry& entry, const std::string& path)
{
    std::error_code ignored;
    if (!checkForeignPath(path) || entry.is_symlink(ignored))
        return true;
    if (!entry.is_directory(ignored))
        return !entry.is_regular_file(ignored) || path.ends_with('~');
    return path == "typings" || entry.path().filename() == "__pycache__" || ExportNote::isIn(entry.path())
           || fs::exists(entry.path() / Project::fileName, ignored)
           || fs::exists(entry.path() / "CMakeCache.txt", ignored);
}

} // namespace

FileIndex::FileIndex(fs::path root) : m_root(std::move(root)) {}

StringList FileIndex::poll()
{
    const auto now = std::chrono::steady_clock::now();
    if (!m_scan.valid() && now >= m_nextScan)
        m_scan = std::async(std::launch::async, scan, m_root, m_entries, m_stop.get_token());
    if (!m_scan.valid() || m_scan.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
        return {};
    m_nextScan = now + scanPause;

    // What note() has taken in meanwhile is newer than the scan, so each finding is held against the disk.
    Entries found = m_scan.get();
    std::erase_if(m_entries,
                  [&](const auto& entry) { return !found.contains(entry.first) && !isCurrent(entry.first); });
    StringList written;
    for (auto& [path, entry] : found) {
        const auto known = m_entries.find(path);
        if ((known != m_entries.end() && known->second.stamp == entry.stamp)
            || FileStamp::of(m_root / path) != entry.stamp)
            continue;
        m_entries[path] = std::move(entry);
        written.push_back(path);
    }
    return std::exchange(m_isComplete, true) ? written : StringList();
}

void FileIndex::note(const std::string& path, QByteArray hash)
{
    const FileStamp stamp = FileStamp::of(m_root / path);
    if (hash.isEmpty())
        hash = hashOfFile(m_root / path, {});
    if (!hash.isEmpty())
        m_entries[path] = {stamp, std::move(hash)};
}

QByteArray FileIndex::hashOf(const std::string& path) const
{
    const auto found = m_entries.find(path);
    return found == m_entries.end() ? QByteArray() : found->second.hash;
}

Hashes FileIndex::hashes() const
{
    Hashes all;
    for (const auto& [path, entry] : m_entries)
        all[path] = entry.hash;
    return all;
}

bool FileIndex::isCurrent(const std::string& path) const
{
    const auto found = m_entries.find(path);
    return found != m_entries.end() && found->second.stamp == FileStamp::of(m_root / path);
}

FileIndex::Entries FileIndex::scan(const fs::path& root, Entries known, const std::stop_token& stop)
{
    Entries found;
    std::error_code fault;
    for (fs::recursive_directory_iterator each(root, fs::directory_options::skip_permission_denied, fault);
         !fault && each != end(each) && !stop.stop_requested(); each.increment(fault)) {
        const std::string path = each->path().lexically_relative(root).generic_string();
        if (std::error_code ignored; isLeftOut(*each, path)) {
            each.disable_recursion_pending();
        } else if (each->is_regular_file(ignored)) {
            Entry entry = std::move(known[path]);
            if (const FileStamp stamp = FileStamp::of(each->path()); stamp != entry.stamp)
                entry = {stamp, hashOfFile(each->path(), stop)};
            if (!entry.hash.isEmpty())
                found[path] = std::move(entry);
        }
    }
    return found;
}

} // namespace kiln::team
