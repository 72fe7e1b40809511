#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <map>
#include <set>

namespace kiln::legacy {

/// The files of a new project, held until all are known. Every path is made here, so none can leave the project,
/// whatever names it is made from.
class Draft {
public:
    /// A new path in `folder`, as close to `name` as is safe on every system and unlike all others in any letter case.
    /// `folder` and `ending`, such as ".glb", are Kiln's own words.
    std::string reserve(std::string_view folder, std::string_view name, std::string_view ending);
    /// `path` is from reserve() or safePath(), or is Kiln's own.
    void put(const std::string& path, std::string bytes);
    /// Both in one. The same bytes under the same name give the same file.
    std::string add(std::string_view folder, std::string_view name, std::string_view ending, std::string bytes);
    void remove(const std::string& path) { m_files.erase(path); }
    /// In any letter case.
    bool isTaken(const std::string& path) const;

    /// A relative path with each part made safe, and "_up" for each "..".
    static std::string safePath(const std::filesystem::path& relative);

    /// Fails unless `folder` is missing or empty.
    static Result<> checkIsFree(const std::filesystem::path& folder);
    /// If this fails, it takes away what it has written.
    Result<> writeTo(const std::filesystem::path& folder) const;

private:
    std::map<std::string, std::string> m_files;
    std::set<std::string> m_taken;                   ///< In lower case.
    std::map<std::string, int> m_serials;            ///< The last number that each wish needed.
    std::multimap<std::string, std::string> m_added; ///< The paths that each wish has led to.
};

} // namespace kiln::legacy
