#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <map>
#include <memory>
#include <vector>

namespace kiln {

class Diagnostics;
class FileWatch;
class ProjectTypes;

/// The folder that paths in a project's files are relative to. Errors name files by those paths.
class ProjectFiles {
public:
    /// Begins the path of a file in the library that ships with Kiln, as in "kiln:pickup.logic".
    static constexpr std::string_view libraryPrefix = "kiln:";

    explicit ProjectFiles(const std::filesystem::path& root);

    static std::filesystem::path libraryRoot();
    /// Their paths with the prefix, sorted.
    static std::vector<std::string> libraryFiles();

    const std::filesystem::path& root() const { return m_root; }

    /// The file on disk, found as by findFile().
    Result<std::filesystem::path> resolve(std::string_view path) const;

    /// As above, and warns at `user` if the file's name has another letter case than `path`.
    Result<std::filesystem::path> resolve(std::string_view path, const Location& user, Diagnostics& diagnostics) const;

    /// How a project's file names `file`: with forward slashes, and starting with ".." if it is outside.
    std::string relative(const std::filesystem::path& file) const;

    /// A path from a project's file, tidied as by relative() without looking at the disk.
    std::string normalized(std::string_view path) const;

    /// The one spelling of all paths that lead to a file.
    std::string identify(std::string_view path) const;

    Result<std::string> readText(std::string_view path) const;

    /// Makes readText() give this in place of what is on disk, until the file is next written. That is how a game
    /// plays unsaved edits.
    void overlay(const std::string& path, std::string text);

    /// Once started, it follows every file that is looked for, found or not. Copies share it.
    FileWatch& watch() const;

    /// Whether the project's code may run: the user has played it, or has said so. Copies share this.
    bool isTrusted() const;
    void setTrusted(bool trusted) const;

    /// The first call registers them, and they last until the last copy of this has gone.
    ProjectTypes& types() const;

private:
    struct Overlay;
    struct Shared;

    std::filesystem::path m_root;
    std::map<std::string, std::shared_ptr<const Overlay>, std::less<>> m_overlay;
    std::shared_ptr<Shared> m_shared;
};

} // namespace kiln
