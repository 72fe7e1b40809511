#pragma once

#include "tools/git/Repository.h"

namespace kiln::git {

enum class MergeOutcome {
    UpToDate,
    FastForward,
    Committed,
    Unfinished, ///< It has conflicts, or Git lacks the user's name. commit() finishes it.
};

/// Merges a branch, given by its whole name such as "refs/heads/sky", into HEAD. Files that are mergeable go through
/// mergeTexts(), whatever the repository's attributes. If uncommitted work is in the way, nothing changes.
Result<MergeOutcome> merge(const Repository& repository, const std::string& reference);

struct PendingMerge {
    std::string message;
    StringList paths; ///< The files that it changes, sorted. Its commit takes them all.
};

/// For a merge under way, whoever began it.
Result<PendingMerge> pendingMerge(const Repository& repository);

/// Puts the files that the merge changes back as HEAD has them. Uncommitted work in other files stays.
Result<> abortMerge(const Repository& repository);

} // namespace kiln::git
