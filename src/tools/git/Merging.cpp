#include "tools/git/Merging.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "tools/git/Branches.h"
#include "tools/git/Commits.h"
#include "tools/git/Conflicts.h"
#include "tools/git/native/Handles.h"
#include "tools/git/native/MergeDriver.h"
#include "tools/git/native/WorkingTree.h"

#include <algorithm>

namespace kiln::git {
namespace {

void fastForward(const Repository& repository, const git_oid& target, const std::string& name)
{
    checkOut(repository, textOf(target));
    const std::string branch = take(head(repository)).branch;
    make(git_reference_create, raw(repository), (branch.empty() ? "HEAD" : Branch{branch}.reference()).c_str(), &target,
         1, concat("merge ", name, ": Fast-forward").c_str());
}

void prepareToMerge(const Repository& repository, const git_oid& theirs, const std::string& name)
{
    git_oid base;
    const int code = git_merge_base(&base, raw(repository), git_commit_id(commitAt(repository, "HEAD").get()), &theirs);
    if (code == GIT_ENOTFOUND)
        refuse(concat("'", name, "' has no commit in common with this branch, so it may be another project"));
    check(code);
    if (const StringList staged = stagedPaths(repository); !staged.empty())
        refuse("it has staged changes, which would end up in the merge; commit them first",
               repository.shown(staged[0]));
    clearTheWay(repository, textOf(base), textOf(theirs));
}

/// libgit2 prepares a message that has a remote's branch as "refs/remotes/origin/main", where Git has "origin/main".
void shortenNameInMessage(const Repository& repository, const std::string& reference, const std::string& name)
{
    std::string message = textFrom(git_repository_message, raw(repository));
    if (const std::size_t at = message.find(reference); at < message.find('\n')) {
        message.replace(at, reference.size(), name);
        check(writeAtomically(std::filesystem::path(git_repository_path(raw(repository))) / "MERGE_MSG", message));
    }
}

} // namespace

Result<MergeOutcome> merge(const Repository& repository, const std::string& reference)
{
    return guarded([&] {
        checkIdle(repository);
        const Owned<git_reference> branch = make(git_reference_lookup, raw(repository), reference.c_str());
        const std::string name = git_reference_shorthand(branch.get());
        const Owned<git_annotated_commit> tip = make(git_annotated_commit_from_ref, raw(repository), branch.get());
        const git_annotated_commit* theirs = tip.get();
        git_merge_analysis_t analysis{};
        git_merge_preference_t preference{};
        check(git_merge_analysis(&analysis, &preference, raw(repository), &theirs, 1));
        if ((analysis & GIT_MERGE_ANALYSIS_UP_TO_DATE) != 0)
            return MergeOutcome::UpToDate;
        if ((analysis & GIT_MERGE_ANALYSIS_FASTFORWARD) != 0) {
            fastForward(repository, *git_annotated_commit_id(theirs), name);
            return MergeOutcome::FastForward;
        }

        prepareToMerge(repository, *git_annotated_commit_id(theirs), name);
        git_merge_options merging = GIT_MERGE_OPTIONS_INIT;
        merging.default_driver = installMergeDriver();
        git_checkout_options writing = GIT_CHECKOUT_OPTIONS_INIT;
        writing.checkout_strategy = GIT_CHECKOUT_SAFE | GIT_CHECKOUT_DONT_OVERWRITE_IGNORED;
        check(git_merge(raw(repository), &theirs, 1, &merging, &writing));
        shortenNameInMessage(repository, reference, name);

        const std::vector<Conflict> found = take(conflicts(repository));
        // libgit2 has written these as merged by lines. Those that cannot be merged by object stay so.
        for (const Conflict& conflict : found)
            std::ignore = settle(repository, conflict.path, Choice::ByObject);
        if (!found.empty() || !hasIdentity(repository))
            return MergeOutcome::Unfinished;
        take(commit(repository, {}, take(pendingMerge(repository)).message));
        return MergeOutcome::Committed;
    });
}

Result<PendingMerge> pendingMerge(const Repository& repository)
{
    return guarded([&] {
        const std::string prepared = textFrom(git_repository_message, raw(repository));
        PendingMerge pending{std::string(trim(textFrom(git_message_prettify, prepared.c_str(), 1, '#'))),
                             stagedPaths(repository)};
        std::ranges::sort(pending.paths);
        return pending;
    });
}

Result<> abortMerge(const Repository& repository)
{
    return guarded([&] {
        if (git_repository_state(raw(repository)) != GIT_REPOSITORY_STATE_MERGE)
            refuse("no merge is under way");
        const StringList paths = stagedPaths(repository);
        for (const std::string& path : paths)
            checkUnfiltered(repository, path);
        const Owned<git_tree> tree = treeAt(repository, "HEAD");
        overwriteFiles(repository, tree.get(), paths);
        const Owned<git_index> index = indexOf(repository);
        check(git_index_read_tree(index.get(), tree.get()));
        check(git_index_write(index.get()));
        check(git_repository_state_cleanup(raw(repository)));
    });
}

} // namespace kiln::git
