#pragma once

#include "core/reflect/Value.h"

#include <map>
#include <set>

namespace kiln {

/// The paths of a project's files, for looking many up without the disk.
class FileSet {
public:
    explicit FileSet(const StringList& paths);

    /// The path as the file spells it. As on disk, another letter case will do if only one file matches.
    std::optional<std::string> find(const std::string& path) const;
    /// The file of this name that lies in `folder`, or else the first anywhere.
    std::optional<std::string> findByName(const std::string& name, const std::string& folder) const;

private:
    std::set<std::string> m_paths;
    std::multimap<std::string, std::string> m_byLowerPath;
    std::multimap<std::string, std::string> m_byLowerName;
};

} // namespace kiln
