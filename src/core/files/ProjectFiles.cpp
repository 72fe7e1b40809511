#include "core/files/ProjectFiles.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"

#include <algorithm>

namespace kiln {
namespace {

namespace fs = std::filesystem;

fs::path normal(const fs::path& path)
{
    std::error_code ignored;
    const fs::path whole = fs::absolute(path.empty() ? "." : path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

} // namespace

ProjectFiles::ProjectFiles(const fs::path& root) : m_root(normal(root)) {}

fs::path ProjectFiles::libraryRoot()
{
    static const fs::path root = normal(dataPath("assets/library"));
    return root;
}

std::string ProjectFiles::normalized(std::string_view path) const
{
    if (path.starts_with(libraryPrefix))
        return std::string(path);
    std::string forward(path);
    std::ranges::replace(forward, '\\', '/');
    return relative(m_root / forward);
}

Result<fs::path> ProjectFiles::resolve(std::string_view path) const
{
    if (!path.starts_with(libraryPrefix))
        return findFile(m_root, path);
    if (Result<fs::path> file = findFile(libraryRoot(), path.substr(libraryPrefix.size())))
        return file;
    return Error{{std::string(path)}, "Kiln's library has no such file" + didYouMean(path, libraryFiles())};
}

Result<fs::path> ProjectFiles::resolve(std::string_view path, const Location& user, Diagnostics& diagnostics) const
{
    Result<fs::path> file = resolve(path);
    if (file && relative(*file) != normalized(path))
        diagnostics.warning(
            {user, concat("'", path, "' has another letter case than the file '", relative(*file), "'")});
    return file;
}

std::string ProjectFiles::relative(const fs::path& file) const
{
    const fs::path whole = normal(file);
    if (const fs::path inLibrary = whole.lexically_relative(libraryRoot());
        !inLibrary.empty() && *inLibrary.begin() != "..")
        return concat(libraryPrefix, inLibrary.generic_string());
    return whole.lexically_relative(m_root).generic_string();
}

std::vector<std::string> ProjectFiles::libraryFiles()
{
    std::vector<std::string> paths;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(libraryRoot(), ignored))
        paths.push_back(concat(libraryPrefix, entry.path().filename().string()));
    std::ranges::sort(paths);
    return paths;
}

std::string ProjectFiles::identify(std::string_view path) const
{
    const Result<fs::path> file = resolve(path);
    return file ? relative(*file) : normalized(path);
}

Result<std::string> ProjectFiles::readText(std::string_view path) const
{
    if (const auto found = m_overlay.empty() ? m_overlay.end() : m_overlay.find(identify(path));
        found != m_overlay.end())
        return found->second;
    const Result<fs::path> file = resolve(path);
    if (!file)
        return file.error();
    Result<std::string> text = kiln::readText(*file);
    return text ? std::move(text) : Error{{std::string(path)}, text.error().message};
}

} // namespace kiln
