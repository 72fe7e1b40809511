#include "tools/shop/install/LocalFiles.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"

#include <algorithm>

namespace kiln::shop {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> hashIn(const Installed* package, const std::string& path)
{
    return package && package->hashes.contains(path) ? std::optional(package->hashes.at(path)) : std::nullopt;
}

/// Whether the package needs that name on some system, for a file or for a folder.
bool takesPlaceOf(const Installed& package, const std::string& path)
{
    return std::ranges::any_of(package.hashes, [own = lowerCase(path) + '/'](const auto& file) {
        const std::string other = lowerCase(file.first) + '/';
        return other.starts_with(own) || own.starts_with(other);
    });
}

} // namespace

Result<LocalFiles> LocalFiles::of(const fs::path& project, const std::string& name)
{
    const Result<fs::path> folder = placeInside(project, folderOfPackage(name));
    if (!folder)
        return folder.error();
    LocalFiles local;
    std::error_code ignored;
    if (!fs::exists(*folder, ignored))
        return local;
    std::error_code fault;
    for (fs::recursive_directory_iterator each(*folder, fault); !fault && each != end(each); each.increment(fault)) {
        const fs::file_status status = each->symlink_status(ignored);
        if (each->path().filename() == "__pycache__")
            each.disable_recursion_pending();
        if (fs::is_directory(status))
            continue;
        std::string& hash = local.m_hashes[each->path().lexically_relative(*folder).generic_string()];
        if (!fs::is_regular_file(status))
            continue;
        const Result<std::string> bytes = readBytes(each->path());
        if (!bytes)
            return bytes.error();
        hash = hashOfContent(*bytes);
    }
    if (fault)
        return Error{{folderOfPackage(name)}, "cannot be listed: " + fault.message()};
    return local;
}

bool LocalFiles::lacksFilesOf(const Installed& package) const
{
    return std::ranges::any_of(package.hashes, [this](const auto& file) { return !m_hashes.contains(file.first); });
}

StringList LocalFiles::changedFrom(const Installed& package) const
{
    StringList changed;
    for (const auto& [path, hash] : m_hashes) {
        if (hashIn(&package, path).value_or(hash) != hash)
            changed.push_back(path);
    }
    return changed;
}

bool LocalFiles::isVersionOf(const Installed& package) const
{
    const auto manifest = m_hashes.find(Manifest::fileName);
    return manifest == m_hashes.end() || manifest->second == hashIn(&package, manifest->first);
}

LocalFiles::Fate LocalFiles::fate(const Installed* before, const Installed* after, bool revertsChanges) const
{
    // In a folder of unknown origin, the user's files cannot be told from those that are left over.
    const bool mayKeep = before && after && isVersionOf(*before);
    Fate fate;
    for (const auto& [path, hash] : m_hashes) {
        const std::optional<std::string> old = hashIn(before, path);
        const std::optional<std::string> next = hashIn(after, path);
        if (hash == old || hash == next)
            continue;
        const bool isKept = mayKeep && (old ? old == next && !revertsChanges : !takesPlaceOf(*after, path));
        (isKept ? fate.kept : fate.lost).push_back(path);
    }
    return fate;
}

} // namespace kiln::shop
