#include "tools/git/native/WorkingTree.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::git {

void checkUnfiltered(const Repository& repository, const std::string& path)
{
    const char* filter = nullptr;
    check(git_attr_get(&filter, raw(repository), GIT_ATTR_CHECK_FILE_THEN_INDEX, path.c_str(), "filter"));
    if (git_attr_value(filter) == GIT_ATTR_VALUE_STRING) {
        refuse(concat("it needs Git's filter '", filter, "', which Kiln does not run; use the git command for this"),
               repository.shown(path));
    }
}

void checkIdle(const Repository& repository, bool mayMerge)
{
    const int state = git_repository_state(raw(repository));
    if (state == GIT_REPOSITORY_STATE_MERGE && !mayMerge)
        refuse("a merge is under way; finish it or abort it first");
    if (state != GIT_REPOSITORY_STATE_NONE && state != GIT_REPOSITORY_STATE_MERGE)
        refuse("Git is in the middle of a rebase, a cherry-pick or the like; finish that with the git command");
}

void clearTheWay(const Repository& repository, const std::string& from, const std::string& to)
{
    const StringList touched = pathsOf(*make(git_diff_tree_to_tree, raw(repository), treeAt(repository, from).get(),
                                             treeAt(repository, to).get(), nullptr));
    if (touched.empty())
        return;
    for (const std::string& path : touched)
        checkUnfiltered(repository, path);

    StringArray paths(touched);
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.flags = GIT_DIFF_DISABLE_PATHSPEC_MATCH | GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS
                    | GIT_DIFF_INCLUDE_IGNORED | GIT_DIFF_RECURSE_IGNORED_DIRS;
    options.ignore_submodules = GIT_SUBMODULE_IGNORE_ALL;
    options.pathspec = paths.get();
    StringList blocking = pathsOf(
        *make(git_diff_tree_to_workdir_with_index, raw(repository), treeAt(repository, "HEAD").get(), &options));
    if (blocking.empty())
        return;

    const StringList unlike =
        pathsOf(*make(git_diff_tree_to_workdir, raw(repository), treeAt(repository, to).get(), &options));
    const StringList staged = stagedPaths(repository);
    const auto isAsItWillBe = [&](const std::string& path) {
        return std::ranges::count(unlike, path) == 0 && std::ranges::count(staged, path) == 0;
    };
    if (std::ranges::all_of(blocking, isAsItWillBe))
        return overwriteFiles(repository, treeAt(repository, "HEAD").get(), blocking, GIT_CHECKOUT_REMOVE_UNTRACKED);
    std::erase_if(blocking, isAsItWillBe);
    constexpr std::size_t mostNamed = 5;
    const std::string more = blocking.size() > mostNamed ? concat(" and ", blocking.size() - mostNamed, " more") : "";
    blocking.resize(std::min(blocking.size(), mostNamed));
    for (std::string& path : blocking)
        path = repository.shown(path);
    refuse(concat("this would overwrite uncommitted changes to ", join(blocking, ", "), more,
                  "; commit or restore them first"));
}

void checkOut(const Repository& repository, const std::string& revision)
{
    clearTheWay(repository, "HEAD", revision);
    git_checkout_options options = GIT_CHECKOUT_OPTIONS_INIT;
    options.checkout_strategy = GIT_CHECKOUT_SAFE | GIT_CHECKOUT_DONT_OVERWRITE_IGNORED;
    const Owned<git_tree> tree = treeAt(repository, revision);
    check(git_checkout_tree(raw(repository), reinterpret_cast<const git_object*>(tree.get()), &options));
}

void overwriteFiles(const Repository& repository, const git_tree* tree, const StringList& paths, unsigned flags)
{
    if (paths.empty()) // To libgit2 that means all.
        return;
    StringArray array(paths);
    git_checkout_options options = GIT_CHECKOUT_OPTIONS_INIT;
    options.checkout_strategy = GIT_CHECKOUT_FORCE | GIT_CHECKOUT_DISABLE_PATHSPEC_MATCH | flags;
    options.paths = array.get();
    check(tree ? git_checkout_tree(raw(repository), reinterpret_cast<const git_object*>(tree), &options)
               : git_checkout_index(raw(repository), nullptr, &options));
}

void removeFile(const Repository& repository, const std::string& path)
{
    std::error_code fault;
    if (std::filesystem::remove(repository.root() / path, fault); fault)
        refuse("it cannot be removed: " + fault.message(), repository.shown(path));
}

} // namespace kiln::git
