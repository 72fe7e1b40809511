#include "tools/git/native/Handles.h"

#include "core/base/Text.h"

#include <algorithm>

namespace kiln::git {

void refuse(std::string message, std::string file)
{
    throw Failure{{{std::move(file)}, std::move(message)}};
}

std::string lastMessage()
{
    const git_error* error = git_error_last();
    return error && error->message ? error->message : "Git gave no reason";
}

int check(int code)
{
    if (code < 0)
        refuse(lastMessage());
    return code;
}

void startLibrary()
{
    // It is never shut down, since a cancelled transfer may still be waiting on its socket when the program ends.
    static const int started = git_libgit2_init();
    check(started);
}

StringArray::StringArray(StringList strings) : m_strings(std::move(strings))
{
    for (std::string& each : m_strings)
        m_pointers.push_back(each.data());
}

std::string textOf(const git_oid& id)
{
    return git_oid_tostr_s(&id);
}

Owned<git_commit> commitAt(const Repository& repository, const std::string& revision)
{
    if (revision.empty() || (revision == "HEAD" && check(git_repository_head_unborn(raw(repository))) == 1))
        return nullptr;
    const Owned<git_object> named = lookUp(git_revparse_single, raw(repository), revision.c_str());
    if (!named)
        refuse(concat("there is no commit, branch or tag called '", revision, "'"));
    const Owned<git_object> commit = make(git_object_peel, named.get(), GIT_OBJECT_COMMIT);
    return make(git_commit_lookup, raw(repository), git_object_id(commit.get()));
}

Owned<git_tree> treeAt(const Repository& repository, const std::string& revision)
{
    const Owned<git_commit> commit = commitAt(repository, revision);
    return commit ? make(git_commit_tree, commit.get()) : nullptr;
}

Owned<git_tree_entry> entryIn(const git_tree* tree, const std::string& path)
{
    return tree ? lookUp(git_tree_entry_bypath, tree, path.c_str()) : nullptr;
}

std::string_view bytesOf(const git_blob& blob)
{
    return {static_cast<const char*>(git_blob_rawcontent(&blob)), static_cast<std::size_t>(git_blob_rawsize(&blob))};
}

Owned<git_index> indexOf(const Repository& repository)
{
    Owned<git_index> index = make(git_repository_index, raw(repository));
    check(git_index_read(index.get(), 1));
    return index;
}

std::vector<const git_diff_delta*> deltasOf(const git_diff& diff)
{
    std::vector<const git_diff_delta*> deltas(git_diff_num_deltas(&diff));
    for (std::size_t i = 0; i < deltas.size(); ++i)
        deltas[i] = git_diff_get_delta(&diff, i);
    return deltas;
}

StringList pathsOf(const git_diff& diff)
{
    StringList paths;
    for (const git_diff_delta* delta : deltasOf(diff))
        paths.emplace_back(delta->new_file.path);
    paths.erase(std::ranges::unique(paths).begin(), paths.end()); // A file that became a link is there twice.
    return paths;
}

StringList stagedPaths(const Repository& repository)
{
    return pathsOf(*make(git_diff_tree_to_index, raw(repository), treeAt(repository, "HEAD").get(),
                         indexOf(repository).get(), nullptr));
}

} // namespace kiln::git
