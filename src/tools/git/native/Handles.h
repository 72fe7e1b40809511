#pragma once

#include "tools/git/Repository.h"

#include <git2.h>

// For tools/git only. A step takes many calls of libgit2, each of which can fail, so they throw a Failure and
// each public function turns that into its Result. None may pass through one of libgit2's callbacks.

namespace kiln::git {

struct Failure {
    Error error;
};

[[noreturn]] void refuse(std::string message, std::string file = {});
/// What libgit2 last said on this thread.
std::string lastMessage();
/// Throws if `code` is a failure.
int check(int code);

inline void check(const Result<>& result)
{
    if (!result)
        throw Failure{result.error()};
}

template <class T> T take(Result<T> result)
{
    if (!result)
        throw Failure{result.error()};
    return std::move(*result);
}

/// Every use of libgit2 comes after this.
void startLibrary();

template <class Work> auto guarded(const Work& work) -> Result<decltype(work())>
{
    try {
        startLibrary();
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Failure& failure) {
        return failure.error;
    }
}

struct Release {
    void operator()(git_annotated_commit* handle) const { git_annotated_commit_free(handle); }
    void operator()(git_blob* handle) const { git_blob_free(handle); }
    void operator()(git_branch_iterator* handle) const { git_branch_iterator_free(handle); }
    void operator()(git_commit* handle) const { git_commit_free(handle); }
    void operator()(git_config* handle) const { git_config_free(handle); }
    void operator()(git_diff* handle) const { git_diff_free(handle); }
    void operator()(git_index* handle) const { git_index_free(handle); }
    void operator()(git_index_conflict_iterator* handle) const { git_index_conflict_iterator_free(handle); }
    void operator()(git_object* handle) const { git_object_free(handle); }
    void operator()(git_patch* handle) const { git_patch_free(handle); }
    void operator()(git_reference* handle) const { git_reference_free(handle); }
    void operator()(git_remote* handle) const { git_remote_free(handle); }
    void operator()(git_repository* handle) const { git_repository_free(handle); }
    void operator()(git_revwalk* handle) const { git_revwalk_free(handle); }
    void operator()(git_signature* handle) const { git_signature_free(handle); }
    void operator()(git_tree* handle) const { git_tree_free(handle); }
    void operator()(git_tree_entry* handle) const { git_tree_entry_free(handle); }
};

template <class T> using Owned = std::unique_ptr<T, Release>;

/// Calls a function that hands out an object through its first parameter.
template <class T, class... Parameters>
Owned<T> make(int (*function)(T**, Parameters...), std::type_identity_t<Parameters>... arguments)
{
    T* handle = nullptr;
    check(function(&handle, arguments...));
    return Owned<T>(handle);
}

/// As make(), but null if there is no such thing.
template <class T, class... Parameters>
Owned<T> lookUp(int (*function)(T**, Parameters...), std::type_identity_t<Parameters>... arguments)
{
    T* handle = nullptr;
    const int code = function(&handle, arguments...);
    if (code == GIT_ENOTFOUND || code == GIT_EUNBORNBRANCH)
        return nullptr;
    check(code);
    return Owned<T>(handle);
}

/// Calls a function that fills a buffer. Empty if there is no such thing.
template <class... Parameters>
std::string textFrom(int (*function)(git_buf*, Parameters...), std::type_identity_t<Parameters>... arguments)
{
    git_buf buffer = GIT_BUF_INIT;
    const std::unique_ptr<git_buf, decltype(&git_buf_dispose)> owner(&buffer, git_buf_dispose);
    const int code = function(&buffer, arguments...);
    if (code == GIT_ENOTFOUND)
        return {};
    check(code);
    return {buffer.ptr, buffer.ptr + buffer.size};
}

/// Strings as libgit2 takes them.
class StringArray {
public:
    explicit StringArray(StringList strings);
    StringArray(const StringArray&) = delete;
    StringArray& operator=(const StringArray&) = delete;

    git_strarray get() { return {m_pointers.data(), m_pointers.size()}; }

private:
    StringList m_strings;
    std::vector<char*> m_pointers;
};

struct Repository::Native {
    Owned<git_repository> handle;
};

inline git_repository* raw(const Repository& repository)
{
    return repository.native().handle.get();
}

std::string textOf(const git_oid& id);
/// Null for an empty revision, and for HEAD before the first commit.
Owned<git_commit> commitAt(const Repository& repository, const std::string& revision);
Owned<git_tree> treeAt(const Repository& repository, const std::string& revision);
/// Null if the tree is, or has no such path.
Owned<git_tree_entry> entryIn(const git_tree* tree, const std::string& path);
std::string_view bytesOf(const git_blob& blob);
/// As it is on disk now.
Owned<git_index> indexOf(const Repository& repository);

std::vector<const git_diff_delta*> deltasOf(const git_diff& diff);
StringList pathsOf(const git_diff& diff);
/// The files that differ between HEAD and the index, with those in conflict.
StringList stagedPaths(const Repository& repository);

} // namespace kiln::git
