#include "core/files/ProjectFiles.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"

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

std::string ProjectFiles::normalized(std::string_view path) const
{
    std::string forward(path);
    std::ranges::replace(forward, '\\', '/');
    return relative(m_root / forward);
}

Result<fs::path> ProjectFiles::resolve(std::string_view path) const
{
    return findFile(m_root, path);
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
    return normal(file).lexically_relative(m_root).generic_string();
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
