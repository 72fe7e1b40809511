#include "tools/git/Commits.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "tools/git/Conflicts.h"
#include "tools/git/native/Handles.h"
#include "tools/git/native/WorkingTree.h"

#include <algorithm>

namespace kiln::git {
namespace {

void stage(const Repository& repository, git_index& index, const StringList& paths)
{
    for (const std::string& path : paths) {
        std::error_code ignored;
        const std::filesystem::file_status status = std::filesystem::symlink_status(repository.root() / path, ignored);
        const git_index_entry* entry = git_index_get_bypath(&index, path.c_str(), 0);
        if (entry && entry->mode == GIT_FILEMODE_COMMIT) // A submodule stays as it was staged.
            continue;
        checkUnfiltered(repository, path);
        const bool isThere = std::filesystem::exists(status) && !std::filesystem::is_directory(status);
        check(isThere ? git_index_add_bypath(&index, path.c_str()) : git_index_remove_bypath(&index, path.c_str()));
    }
}

void unstage(const Repository& repository, const std::string& path)
{
    const Owned<git_index> index = indexOf(repository);
    check(git_index_remove_bypath(index.get(), path.c_str()));
    const Owned<git_tree_entry> committed = entryIn(treeAt(repository, "HEAD").get(), path);
    if (committed && git_tree_entry_type(committed.get()) == GIT_OBJECT_BLOB) {
        git_index_entry entry{};
        entry.path = path.c_str();
        entry.id = *git_tree_entry_id(committed.get());
        entry.mode = git_tree_entry_filemode(committed.get());
        check(git_index_add(index.get(), &entry));
    }
    check(git_index_write(index.get()));
}

/// HEAD's files, with `paths` as they are in `index`.
git_oid writeTreeWith(const Repository& repository, git_index& index, const StringList& paths)
{
    const Owned<git_index> chosen = make(git_index_new);
    if (const Owned<git_tree> head = treeAt(repository, "HEAD"))
        check(git_index_read_tree(chosen.get(), head.get()));
    for (const std::string& path : paths) {
        const git_index_entry* entry = git_index_get_bypath(&index, path.c_str(), 0);
        check(entry ? git_index_add(chosen.get(), entry) : git_index_remove_bypath(chosen.get(), path.c_str()));
    }
    git_oid tree;
    check(git_index_write_tree_to(&tree, chosen.get(), raw(repository)));
    return tree;
}

std::vector<Owned<git_commit>> parentsOfNextCommit(const Repository& repository, bool isMerging)
{
    StringList revisions{"HEAD"};
    const auto add = [](const git_oid* id, void* list) {
        static_cast<StringList*>(list)->push_back(textOf(*id));
        return 0;
    };
    if (isMerging)
        check(git_repository_mergehead_foreach(raw(repository), add, &revisions));
    std::vector<Owned<git_commit>> parents;
    for (const std::string& revision : revisions) {
        if (Owned<git_commit> parent = commitAt(repository, revision))
            parents.push_back(std::move(parent));
    }
    return parents;
}

void checkNoConflicts(const Repository& repository, const StringList& paths, bool isMerging)
{
    for (const Conflict& conflict : take(conflicts(repository))) {
        if (!conflict.open.empty() && (isMerging || std::ranges::count(paths, conflict.path) > 0))
            throw Failure{conflict.open.front()};
    }
    for (const std::string& path : paths) {
        if (const std::vector<Error> left = take(conflictsLeftIn(repository, path)); !left.empty())
            throw Failure{left.front()};
    }
}

bool changesFolder(const git_commit& commit, const std::string& folder)
{
    const auto versionIn = [&folder](const git_commit* each) {
        const Owned<git_tree_entry> entry = entryIn(make(git_commit_tree, each).get(), folder);
        return entry ? textOf(*git_tree_entry_id(entry.get())) : std::string();
    };
    const bool isFirst = git_commit_parentcount(&commit) == 0;
    return versionIn(&commit) != (isFirst ? std::string() : versionIn(make(git_commit_parent, &commit, 0).get()));
}

/// A commit can name any path at all, and a folder on the way may since have become a link.
void checkIsOwnFile(const Repository& repository, const std::string& path)
{
    std::error_code fault;
    const std::filesystem::path file = repository.root() / path;
    const auto isBarred = [](std::string_view part) { return part == ".." || lowerCase(part) == ".git"; };
    if (std::ranges::any_of(split(path, '/'), isBarred)
        || !isWithin(std::filesystem::weakly_canonical(file.parent_path(), fault), repository.root()))
        refuse("it lies outside the repository's files", path);
    if (std::filesystem::is_directory(std::filesystem::symlink_status(file, fault)))
        refuse("a folder has taken its place; move that away first", repository.shown(path));
}

std::filesystem::path keepCopy(const Repository& repository, const std::string& path)
{
    const std::optional<std::string> bytes = take(repository.bytesOnDisk(path));
    if (!bytes)
        return {};
    std::filesystem::path copy = std::filesystem::path(git_repository_path(raw(repository))) / "kiln-replaced" / path;
    std::error_code ignored; // If this fails, so does the write.
    std::filesystem::create_directories(copy.parent_path(), ignored);
    std::filesystem::remove(copy, ignored); // A link there would lead the write elsewhere.
    check(writeAtomically(copy, *bytes));
    return copy;
}

} // namespace

bool hasIdentity(const Repository& repository)
{
    return !repository.setting("user.name").empty() && !repository.setting("user.email").empty();
}

Result<> setIdentity(const Repository& repository, const Identity& identity)
{
    return guarded([&] {
        const Owned<git_signature> tidy = make(git_signature_now, identity.name.c_str(), identity.email.c_str());
        check(repository.setSetting("user.name", tidy->name));
        check(repository.setSetting("user.email", tidy->email));
    });
}

Result<std::string> commit(const Repository& repository, const StringList& paths, const std::string& message)
{
    return guarded([&] {
        checkIdle(repository, true);
        const std::string tidy = textFrom(git_message_prettify, message.c_str(), 0, '#');
        if (tidy.empty())
            refuse("a commit needs a message");
        if (!hasIdentity(repository))
            refuse("Git needs your name and e-mail address for a commit");
        const Owned<git_signature> author = make(git_signature_default, raw(repository));

        const bool isMerging = git_repository_state(raw(repository)) == GIT_REPOSITORY_STATE_MERGE;
        StringList all = isMerging ? stagedPaths(repository) : StringList();
        all.insert(all.end(), paths.begin(), paths.end());
        checkNoConflicts(repository, all, isMerging);

        const Owned<git_index> index = indexOf(repository);
        stage(repository, *index, all);
        const git_oid treeId = writeTreeWith(repository, *index, all);
        const std::vector<Owned<git_commit>> parents = parentsOfNextCommit(repository, isMerging);
        if (!isMerging
            && (all.empty() || (!parents.empty() && git_oid_equal(&treeId, git_commit_tree_id(parents[0].get())) != 0)))
            refuse("the chosen files have no changes to commit");
        check(git_index_write(index.get())); // First, so that a locked index leaves no commit behind.

        std::vector<const git_commit*> pointers(parents.size());
        std::ranges::transform(parents, pointers.begin(), &Owned<git_commit>::get);
        git_oid id;
        check(git_commit_create(&id, raw(repository), "HEAD", author.get(), author.get(), nullptr, tidy.c_str(),
                                make(git_tree_lookup, raw(repository), &treeId).get(), pointers.size(),
                                pointers.data()));
        if (isMerging)
            check(git_repository_state_cleanup(raw(repository)));
        return textOf(id);
    });
}

Result<std::vector<Commit>> history(const Repository& repository, std::size_t most)
{
    return guarded([&] {
        std::vector<Commit> commits;
        if (!commitAt(repository, "HEAD"))
            return commits;
        const Owned<git_revwalk> walk = make(git_revwalk_new, raw(repository));
        check(git_revwalk_push_head(walk.get()));
        for (git_oid id; commits.size() < most;) {
            const int code = git_revwalk_next(&id, walk.get());
            if (code == GIT_ITEROVER)
                break;
            check(code);
            const Owned<git_commit> each = make(git_commit_lookup, raw(repository), &id);
            if (!repository.prefix().empty() && !changesFolder(*each, repository.prefix()))
                continue;
            const git_oid* parent = git_commit_parent_id(each.get(), 0);
            const char* summary = git_commit_summary(each.get());
            commits.push_back({textOf(id), parent ? textOf(*parent) : "", summary ? summary : "",
                               git_commit_message(each.get()), git_commit_author(each.get())->name,
                               git_commit_author(each.get())->when.time});
        }
        return commits;
    });
}

Result<std::filesystem::path> restoreFile(const Repository& repository, const std::string& revision,
                                          const std::string& path)
{
    return guarded([&] {
        checkIsOwnFile(repository, path);
        checkUnfiltered(repository, path);
        const Owned<git_tree> tree = treeAt(repository, revision);
        std::filesystem::path copy = keepCopy(repository, path);
        if (entryIn(tree.get(), path))
            overwriteFiles(repository, tree.get(), {path}, GIT_CHECKOUT_DONT_UPDATE_INDEX);
        else
            removeFile(repository, path);
        if (git_repository_state(raw(repository)) == GIT_REPOSITORY_STATE_NONE)
            unstage(repository, path);
        return copy;
    });
}

} // namespace kiln::git
