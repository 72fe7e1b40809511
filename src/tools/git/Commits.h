#pragma once

#include "tools/git/Repository.h"

namespace kiln::git {

struct Identity {
    std::string name;
    std::string email;
};

/// Whether Git knows whom to name in a commit.
bool hasIdentity(const Repository& repository);
/// For this repository alone.
Result<> setIdentity(const Repository& repository, const Identity& identity);

/// Commits these files as they are on disk, and returns the id. Whatever else is staged stays so.
/// During a merge it finishes that, with all that the merge has changed. It refuses files that hold conflicts.
Result<std::string> commit(const Repository& repository, const StringList& paths, const std::string& message);

struct Commit {
    std::string id;
    std::string parent; ///< The first, if there is one.
    std::string summary;
    std::string message;
    std::string author;
    std::int64_t time = 0; ///< Seconds since 1970.
};

/// The latest commits that lead to HEAD and change the repository's prefix(), newest first.
Result<std::vector<Commit>> history(const Repository& repository, std::size_t most);

/// Makes a file what it is in a revision, which removes it if it is not there. Returns where a copy of what it held
/// was put, if it held anything. That copy lasts until the same file is restored again.
Result<std::filesystem::path> restoreFile(const Repository& repository, const std::string& revision,
                                          const std::string& path);

} // namespace kiln::git
