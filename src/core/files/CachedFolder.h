#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <functional>
#include <span>

namespace kiln {

/// A folder in the user's cache for something that is slow to make. Any thread and any process may use the same.
class CachedFolder {
public:
    using Path = std::filesystem::path;

    /// `key` is all that its content depends on.
    CachedFolder(std::string_view kind, std::string key);

    /// A key made of the paths and the bytes of some files.
    static std::string keyOf(std::span<const Path> files);

    const Path& path() const { return m_path; }
    bool isMade() const;

    /// Unless it is made, has `fill` write into an empty folder of the same name, which then takes its place.
    Result<Path> make(const std::function<Result<>(const Path& folder)>& fill) const;

private:
    std::string m_key;
    Path m_path;
};

} // namespace kiln
