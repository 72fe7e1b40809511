#include "core/files/CachedFolder.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/scene/ObjectId.h"
#include "core/system/System.h"

#include <fstream>

namespace kiln {
namespace {

/// Holds the key, so that two keys with one hash are told apart.
constexpr const char* keyFile = ".key";

} // namespace

CachedFolder::CachedFolder(std::string_view kind, std::string key)
    : m_key(std::move(key))
    , m_path(os::cacheHome() / "kiln" / kind / concat('m', std::hash<std::string>()(m_key)))
{}

std::string CachedFolder::keyOf(std::span<const Path> files)
{
    std::string key;
    for (const Path& file : files) {
        const Result<std::string> bytes = readBytes(file);
        key += concat(file.string(), '\0', bytes ? *bytes : "", '\0');
    }
    return key;
}

bool CachedFolder::isMade() const
{
    const Result<std::string> key = readBytes(m_path / keyFile);
    return key && *key == m_key;
}

Result<CachedFolder::Path> CachedFolder::make(const std::function<Result<>(const Path& folder)>& fill) const
{
    if (isMade())
        return m_path;
    const Path aside = m_path.parent_path() / concat("new-", generateObjectId());
    const Path folder = aside / m_path.filename();
    std::error_code fault;
    std::filesystem::create_directories(folder, fault);
    Result<> filled = fault ? Error{{}, concat(aside.string(), " cannot be made: ", fault.message())} : fill(folder);
    if (filled && !isMade()) {
        std::ofstream(folder / keyFile, std::ios::binary) << m_key;
        if (std::filesystem::rename(folder, m_path, fault); fault && !isMade()) {
            std::filesystem::remove_all(m_path, fault);
            std::filesystem::rename(folder, m_path, fault);
        }
        if (!isMade())
            filled = Error{{}, concat(m_path.string(), " cannot be written")};
    }
    std::filesystem::remove_all(aside, fault);
    return filled ? Result<Path>(m_path) : filled.error();
}

} // namespace kiln
