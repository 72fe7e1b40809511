#include "render/shader/CacheFolder.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/scene/ObjectId.h"
#include "core/system/System.h"

#include <QCryptographicHash>

#include <algorithm>
#include <fstream>
#include <vector>

// A file is named by the digest of its key. It holds a digest of that name and the value, and then the value.

namespace kiln {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t digestLength = 40;
/// Only files with this ending are ever removed, whatever else the folder holds.
constexpr std::string_view cacheEnding = ".kilncache";
/// Pruning leaves this part of the room free, so that the folder is listed seldom.
constexpr int headroomDivisor = 8;

std::string digestOf(std::initializer_list<std::string_view> parts)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const std::string_view part : parts)
        hash.addData(part.data(), static_cast<int>(part.size()));
    return hash.result().toHex().toStdString();
}

} // namespace

CacheFolder::CacheFolder(fs::path folder, std::uintmax_t mostBytes)
    : m_folder(std::move(folder))
    , m_mostBytes(mostBytes)
{}

std::optional<std::string> CacheFolder::read(std::string_view key) const
{
    const std::string name = digestOf({key});
    const fs::path file = m_folder / concat(name, cacheEnding);
    std::error_code ignored;
    if (fs::file_size(file, ignored) > m_mostBytes) // As it is for whatever is missing or is no plain file.
        return std::nullopt;
    const Result<std::string> bytes = readBytes(file);
    if (!bytes || bytes->size() < digestLength)
        return std::nullopt;
    std::string value = bytes->substr(digestLength);
    if (!bytes->starts_with(digestOf({name, value})))
        return std::nullopt;
    fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
    return value;
}

void CacheFolder::write(std::string_view key, std::string_view value)
{
    const std::uintmax_t size = digestLength + value.size();
    const std::uintmax_t headroom = m_mostBytes / headroomDivisor;
    if (!m_isWritable || size > headroom)
        return;
    std::error_code fault;
    if (size > m_bytesUntilPruning) {
        fs::create_directories(m_folder, fault);
        prune();
        m_bytesUntilPruning = headroom;
    }
    m_bytesUntilPruning -= size;

    // Not writeAtomically(), which waits for the disk. A file that a power cut spoils fails its digest.
    os::surviveFileSizeLimit();
    const std::string name = digestOf({key});
    const fs::path temporary = m_folder / concat(name, '-', generateObjectId(), cacheEnding);
    std::ofstream stream(temporary, std::ios::binary);
    stream << digestOf({name, value}) << value;
    stream.close();
    if (stream)
        fs::rename(temporary, m_folder / concat(name, cacheEnding), fault);
    m_isWritable = stream && !fault;
    if (!m_isWritable)
        fs::remove(temporary, fault);
}

void CacheFolder::prune() const
{
    struct File {
        fs::file_time_type used;
        std::uintmax_t size;
        fs::path path;
    };
    std::vector<File> files;
    std::error_code fault;
    for (fs::directory_iterator each(m_folder, fault), end; each != end; each.increment(fault)) {
        // Another process may remove a file at any moment.
        const File file{each->last_write_time(fault), each->file_size(fault), each->path()};
        if (!fault && file.path.extension() == cacheEnding)
            files.push_back(file);
    }
    std::ranges::sort(files, std::greater(), &File::used);
    std::uintmax_t total = 0;
    for (const File& file : files) {
        total += file.size;
        if (total > m_mostBytes - m_mostBytes / headroomDivisor)
            fs::remove(file.path, fault);
    }
}

} // namespace kiln
