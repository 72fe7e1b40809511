#include "tools/references/FileSet.h"

#include "core/base/Text.h"

namespace kiln {

FileSet::FileSet(const StringList& paths) : m_paths(paths.begin(), paths.end())
{
    for (const std::string& path : paths) {
        m_byLowerPath.emplace(lowerCase(path), path);
        m_byLowerName.emplace(lowerCase(path.substr(path.rfind('/') + 1)), path);
    }
}

std::optional<std::string> FileSet::find(const std::string& path) const
{
    if (m_paths.contains(path))
        return path;
    const auto [first, last] = m_byLowerPath.equal_range(lowerCase(path));
    return std::distance(first, last) == 1 ? std::optional(first->second) : std::nullopt;
}

std::optional<std::string> FileSet::findByName(const std::string& name, const std::string& folder) const
{
    if (std::optional<std::string> beside = find(folder.empty() ? name : concat(folder, '/', name)))
        return beside;
    const auto [first, last] = m_byLowerName.equal_range(lowerCase(name));
    return first == last ? std::nullopt : std::optional(first->second);
}

} // namespace kiln
