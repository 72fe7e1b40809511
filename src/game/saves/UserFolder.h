#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <map>

namespace kiln {

class ProjectFiles;
struct ProjectSettings;

/// Where one game keeps its player's files: $XDG_DATA_HOME/kiln/TITLE. Nothing is made until something is written.
class UserFolder {
public:
    /// A game with no title of its own goes by its folder's name, and a lone scene by that and its own.
    UserFolder(const ProjectSettings& settings, const ProjectFiles& files);

    /// `title` without the letters that some system bars from a file's name.
    static std::string nameFor(std::string title);

    /// These fail unless `name` is a plain file name.
    Result<std::filesystem::path> saveFile(std::string_view name) const { return fileFor(name, ".save"); }
    Result<std::filesystem::path> screenshotFile(std::string_view name) const { return fileFor(name, ".png"); }

    std::filesystem::path settingsFile() const { return m_root / "settings.toml"; }
    std::filesystem::path logFile() const { return m_root / "log.txt"; }

    /// Looks at the disk once for each file, since logic may ask on every tick.
    bool has(const std::filesystem::path& file);
    Result<> write(const std::filesystem::path& file, std::string_view bytes);

private:
    Result<std::filesystem::path> fileFor(std::string_view name, std::string_view ending) const;

    std::filesystem::path m_root;
    std::map<std::filesystem::path, bool> m_exists;
};

} // namespace kiln
