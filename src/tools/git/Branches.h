#pragma once

#include "tools/git/Repository.h"

namespace kiln::git {

/// Where the repository stands.
struct Head {
    enum class Activity { None, Merge, Other };

    std::string branch;   ///< Empty if HEAD is detached.
    std::string commit;   ///< Empty before the first.
    std::string upstream; ///< The remote's branch as last fetched, such as "refs/remotes/origin/main", if it has one.
    std::size_t ahead = 0;
    std::size_t behind = 0;
    Activity activity = Activity::None;
};

Result<Head> head(const Repository& repository);

struct Branch {
    std::string name; ///< "main", or "origin/main".
    bool isRemote = false;

    std::string reference() const { return (isRemote ? "refs/remotes/" : "refs/heads/") + name; }
};

/// The local ones and then the remotes', each by name.
Result<std::vector<Branch>> branches(const Repository& repository);

/// At HEAD, which then is on it. No file changes.
Result<> createBranch(const Repository& repository, const std::string& name);

/// Uncommitted work comes along; if any is in the way, nothing changes. A remote's branch gets a local one.
Result<> switchBranch(const Repository& repository, const Branch& branch);

} // namespace kiln::git
