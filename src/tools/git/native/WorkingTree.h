#pragma once

#include "tools/git/native/Handles.h"

// For tools/git only: changing the files on disk without losing the user's work. All of these throw a Failure.

namespace kiln::git {

/// Refuses a file that Git would pass through another program, such as Git LFS. libgit2 runs none, and would store
/// or write the wrong bytes.
void checkUnfiltered(const Repository& repository, const std::string& path);
/// Refuses while Git is in the middle of something, unless that is a merge and `mayMerge`.
void checkIdle(const Repository& repository, bool mayMerge = false);
/// Refuses, by name, uncommitted work in the files that differ between two commits. If all of that is just what `to`
/// has, as after editing together, it is put back to HEAD instead, for libgit2 to write again.
void clearTheWay(const Repository& repository, const std::string& from, const std::string& to);
/// Brings the files from HEAD to a commit, and keeps uncommitted work. It does not move HEAD.
void checkOut(const Repository& repository, const std::string& revision);

/// Makes files what a tree has, or with none the index, whatever they hold now.
void overwriteFiles(const Repository& repository, const git_tree* tree, const StringList& paths, unsigned flags = 0);
void removeFile(const Repository& repository, const std::string& path);

} // namespace kiln::git
