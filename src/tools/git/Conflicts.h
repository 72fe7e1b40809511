#pragma once

#include "tools/git/Repository.h"

namespace kiln::git {

/// A file that Git could not merge.
struct Conflict {
    std::string path;
    /// What is still to be decided. With nothing, the file on disk is the answer and the merge's commit takes it.
    std::vector<Error> open;
    /// It is mergeable, but holds Git's marks or only one side, as after a merge without Kiln's driver.
    bool canMergeByObject = false;
};

Result<std::vector<Conflict>> conflicts(const Repository& repository);

/// Kiln's conflicts and Git's marks in a file on disk. Outside a merge, only mergeable files are looked at.
Result<std::vector<Error>> conflictsLeftIn(const Repository& repository, const std::string& path);

enum class Choice {
    Mine,
    Theirs,
    ByObject, ///< This may leave conflicts inside the file.
};

/// Replaces a file in conflict. Choosing a side that has deleted it deletes it.
Result<> settle(const Repository& repository, const std::string& path, Choice choice);

} // namespace kiln::git
