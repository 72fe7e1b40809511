#include "tools/git/Branches.h"

#include "core/base/Text.h"
#include "tools/git/Remote.h"
#include "tools/git/native/Handles.h"
#include "tools/git/native/WorkingTree.h"

#include <algorithm>

namespace kiln::git {
namespace {

constexpr std::string_view localPrefix = "refs/heads/";

void compareWithUpstream(const Repository& repository, Head& head)
{
    std::string name = textFrom(git_branch_upstream_name, raw(repository), Branch{head.branch}.reference().c_str());
    if (const std::string remote = remoteOf(repository, head.branch).name; name.empty() && !remote.empty())
        name = concat("refs/remotes/", remote, '/', head.branch);
    if (name.empty() || !lookUp(git_reference_lookup, raw(repository), name.c_str()))
        return;
    head.upstream = name;
    if (!head.commit.empty()) {
        check(git_graph_ahead_behind(&head.ahead, &head.behind, raw(repository),
                                     git_commit_id(commitAt(repository, head.commit).get()),
                                     git_commit_id(commitAt(repository, name).get())));
    }
}

void checkNoCommitIsLeftBehind(const Repository& repository)
{
    if (check(git_repository_head_detached(raw(repository))) == 0)
        return;
    const Owned<git_revwalk> walk = make(git_revwalk_new, raw(repository));
    check(git_revwalk_push_head(walk.get()));
    for (const char* kept : {"heads", "remotes", "tags"})
        check(git_revwalk_hide_glob(walk.get(), kept));
    if (git_oid id; git_revwalk_next(&id, walk.get()) == 0)
        refuse("the latest commits are on no branch and would be lost; make a branch for them first");
}

/// "origin/sky" gives "sky".
std::string localNameOf(const Repository& repository, const Branch& branch)
{
    if (!branch.isRemote)
        return branch.name;
    const std::string remote = textFrom(git_branch_remote_name, raw(repository), branch.reference().c_str());
    return branch.name.substr(branch.name.starts_with(remote + '/') ? remote.size() + 1 : 0);
}

} // namespace

Result<Head> head(const Repository& repository)
{
    return guarded([&] {
        Head head;
        const Owned<git_reference> reference = make(git_reference_lookup, raw(repository), "HEAD");
        const char* target = git_reference_symbolic_target(reference.get());
        if (target && std::string_view(target).starts_with(localPrefix))
            head.branch = target + localPrefix.size();
        head.commit = take(repository.resolve("HEAD"));
        if (const int state = git_repository_state(raw(repository)); state != GIT_REPOSITORY_STATE_NONE)
            head.activity = state == GIT_REPOSITORY_STATE_MERGE ? Head::Activity::Merge : Head::Activity::Other;
        if (!head.branch.empty())
            compareWithUpstream(repository, head);
        return head;
    });
}

Result<std::vector<Branch>> branches(const Repository& repository)
{
    return guarded([&] {
        std::vector<Branch> all;
        const Owned<git_branch_iterator> iterator = make(git_branch_iterator_new, raw(repository), GIT_BRANCH_ALL);
        git_reference* next = nullptr;
        git_branch_t type = GIT_BRANCH_LOCAL;
        int code = 0;
        while ((code = git_branch_next(&next, &type, iterator.get())) != GIT_ITEROVER) {
            check(code);
            const Owned<git_reference> reference(next);
            if (git_reference_type(next) == GIT_REFERENCE_DIRECT)
                all.push_back({git_reference_shorthand(next), type == GIT_BRANCH_REMOTE});
        }
        std::ranges::sort(all, {}, &Branch::reference);
        return all;
    });
}

Result<> createBranch(const Repository& repository, const std::string& name)
{
    return guarded([&] {
        checkIdle(repository);
        int isValid = 0;
        check(git_branch_name_is_valid(&isValid, name.c_str()));
        if (isValid == 0)
            refuse(concat("'", name, "' cannot name a branch; use letters, digits, '-' and '/', and no spaces"));
        const std::string reference = Branch{name}.reference();
        if (lookUp(git_reference_lookup, raw(repository), reference.c_str()))
            refuse(concat("there already is a branch called '", name, "'"));
        if (const Owned<git_commit> tip = commitAt(repository, "HEAD"))
            make(git_branch_create, raw(repository), name.c_str(), tip.get(), 0);
        check(git_repository_set_head(raw(repository), reference.c_str()));
    });
}

Result<> switchBranch(const Repository& repository, const Branch& branch)
{
    return guarded([&] {
        checkIdle(repository);
        checkNoCommitIsLeftBehind(repository);
        const Branch local{localNameOf(repository, branch)};
        const Owned<git_reference> existing = lookUp(git_reference_lookup, raw(repository), local.reference().c_str());
        if (existing && git_branch_is_head(existing.get()) != 1 && git_branch_is_checked_out(existing.get()) == 1)
            refuse(concat("'", local.name, "' is checked out in another working tree"));
        checkOut(repository, (existing ? local : branch).reference());
        Owned<git_reference> made;
        if (!existing) {
            made = make(git_branch_create, raw(repository), local.name.c_str(),
                        commitAt(repository, branch.reference()).get(), 0);
        }
        check(git_repository_set_head(raw(repository), local.reference().c_str()));
        if (made)
            check(git_branch_set_upstream(made.get(), branch.name.c_str()));
    });
}

} // namespace kiln::git
