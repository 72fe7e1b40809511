#pragma once

#include "tools/git/native/Handles.h"
#include "tools/merge/Merge.h"

// For tools/git only.

namespace kiln::git {

/// libgit2 runs no driver that a configuration names, so this gives it mergeTexts() as one of its own.
/// Returns the driver's name.
const char* installMergeDriver();

/// The three versions of a file in a merge. Each is null where that side lacks the file.
struct Stages {
    const git_index_entry* base = nullptr;
    const git_index_entry* mine = nullptr;
    const git_index_entry* theirs = nullptr;

    /// Whether both sides have it as a plain file of a mergeable kind.
    bool canMergeByObject() const;
    Result<Merged> mergeByObject(git_repository* repository) const;
};

/// Empty for a null entry.
std::string bytesOf(git_repository* repository, const git_index_entry* entry);

} // namespace kiln::git
