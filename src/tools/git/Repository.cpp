#include "tools/git/Repository.h"

#include "core/files/FileIo.h"
#include "tools/git/native/Handles.h"

namespace kiln::git {
namespace {

namespace fs = std::filesystem;

fs::path realFolder(const fs::path& folder)
{
    std::error_code fault;
    fs::path real = fs::canonical(folder, fault);
    if (fault)
        refuse(fault.message(), folder.string());
    return real;
}

/// As a project in a home folder is, if the user keeps their settings in Git.
bool isLeftOut(const Repository& repository)
{
    if (repository.prefix().empty())
        return false;
    int isIgnored = 0;
    check(git_ignore_path_is_ignored(&isIgnored, raw(repository), repository.prefix().c_str()));
    return isIgnored != 0 && !entryIn(treeAt(repository, "HEAD").get(), repository.prefix());
}

} // namespace

Repository::Repository(std::unique_ptr<Native> native, const fs::path& folder)
    : m_native(std::move(native))
    , m_root(realFolder(git_repository_workdir(m_native->handle.get())))
{
    if (folder != m_root)
        m_prefix = folder.lexically_relative(m_root).generic_string() + '/';
}

Repository::Repository(Repository&& other) noexcept = default;
Repository& Repository::operator=(Repository&& other) noexcept = default;
Repository::~Repository() = default;

Result<std::optional<Repository>> Repository::find(const fs::path& folder)
{
    return guarded([&]() -> std::optional<Repository> {
        const fs::path real = realFolder(folder);
        Owned<git_repository> handle = lookUp(git_repository_open_ext, real.string().c_str(), 0, nullptr);
        if (!handle || git_repository_is_bare(handle.get()) != 0)
            return std::nullopt;
        Repository repository(std::make_unique<Native>(Native{std::move(handle)}), real);
        // Its configuration can put the working tree anywhere.
        if (!isWithin(real, repository.root()) || isLeftOut(repository))
            return std::nullopt;
        return repository;
    });
}

Result<Repository> Repository::open(const fs::path& folder)
{
    Result<std::optional<Repository>> found = find(folder);
    if (!found)
        return found.error();
    if (!*found)
        return Error{{folder.string()}, "it is not in a Git repository"};
    return std::move(**found);
}

Result<Repository> Repository::create(const fs::path& folder)
{
    return guarded([&] {
        const fs::path real = realFolder(folder);
        const std::string branch =
            textFrom(git_config_get_string_buf, make(git_config_open_default).get(), "init.defaultBranch");
        git_repository_init_options options = GIT_REPOSITORY_INIT_OPTIONS_INIT;
        options.flags = GIT_REPOSITORY_INIT_NO_REINIT;
        options.initial_head = branch.empty() ? "main" : branch.c_str();
        Owned<git_repository> handle = make(git_repository_init_ext, real.string().c_str(), &options);
        return Repository(std::make_unique<Native>(Native{std::move(handle)}), real);
    });
}

std::string Repository::shown(const std::string& path) const
{
    return path.starts_with(m_prefix) ? path.substr(m_prefix.size())
                                      : fs::path(path).lexically_relative(m_prefix).generic_string();
}

Result<std::string> Repository::resolve(const std::string& revision) const
{
    return guarded([&] {
        const Owned<git_commit> commit = commitAt(*this, revision);
        return commit ? textOf(*git_commit_id(commit.get())) : std::string();
    });
}

Result<std::optional<std::string>> Repository::bytesAt(const std::string& revision, const std::string& path) const
{
    return guarded([&]() -> std::optional<std::string> {
        const Owned<git_tree_entry> entry = entryIn(treeAt(*this, revision).get(), path);
        if (!entry || git_tree_entry_type(entry.get()) != GIT_OBJECT_BLOB)
            return std::nullopt;
        return std::string(bytesOf(*make(git_blob_lookup, raw(*this), git_tree_entry_id(entry.get()))));
    });
}

Result<std::optional<std::string>> Repository::bytesOnDisk(const std::string& path) const
{
    return guarded([&]() -> std::optional<std::string> {
        std::error_code ignored;
        const fs::file_status status = fs::symlink_status(m_root / path, ignored);
        if (fs::is_symlink(status))
            return fs::read_symlink(m_root / path, ignored).generic_string();
        if (!fs::is_regular_file(status))
            return std::nullopt;
        return take(readBytes(m_root / path));
    });
}

std::string Repository::setting(const std::string& name) const
{
    const Result<std::string> value = guarded([&] {
        return textFrom(git_config_get_string_buf, make(git_repository_config, raw(*this)).get(), name.c_str());
    });
    return value ? *value : std::string();
}

Result<> Repository::setSetting(const std::string& name, const std::string& value) const
{
    return guarded([&] {
        check(git_config_set_string(make(git_repository_config, raw(*this)).get(), name.c_str(), value.c_str()));
    });
}

} // namespace kiln::git
