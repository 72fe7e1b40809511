#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

#include <filesystem>
#include <memory>

// Paths here are relative to the repository's root, with forward slashes, and are never patterns. A revision is
// anything that names a commit to Git. The empty one, and HEAD before the first commit, have no files.
// Nothing here runs a program that a repository names, but for the credential helper in a transfer.

namespace kiln::git {

/// The Git repository that holds a folder. Opening one is cheap, and only one thread at a time may use it.
class Repository {
public:
    struct Native;

    /// Empty if there is none at or above the folder, or if that one ignores the folder.
    static Result<std::optional<Repository>> find(const std::filesystem::path& folder);
    /// As find(), but fails if there is none.
    static Result<Repository> open(const std::filesystem::path& folder);
    static Result<Repository> create(const std::filesystem::path& folder);

    Repository(Repository&& other) noexcept;
    Repository& operator=(Repository&& other) noexcept;
    ~Repository();

    const std::filesystem::path& root() const { return m_root; }
    /// The folder that it was opened for: empty, or as in "games/cave/".
    const std::string& prefix() const { return m_prefix; }
    /// A path as seen from that folder.
    std::string shown(const std::string& path) const;

    /// The id of a commit. Empty for HEAD before the first.
    Result<std::string> resolve(const std::string& revision) const;
    /// Empty if the file is not there.
    Result<std::optional<std::string>> bytesAt(const std::string& revision, const std::string& path) const;
    /// Likewise. Of a symbolic link it gives the target's name, as Git stores it.
    Result<std::optional<std::string>> bytesOnDisk(const std::string& path) const;

    /// From any of Git's configuration files. Empty if it is not set.
    std::string setting(const std::string& name) const;
    /// In the repository's own.
    Result<> setSetting(const std::string& name, const std::string& value) const;

    const Native& native() const { return *m_native; }

private:
    Repository(std::unique_ptr<Native> native, const std::filesystem::path& folder);

    std::unique_ptr<Native> m_native;
    std::filesystem::path m_root;
    std::string m_prefix;
};

} // namespace kiln::git
