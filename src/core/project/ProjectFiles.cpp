#include "core/project/ProjectFiles.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/FileNames.h"
#include "core/files/FileWatch.h"
#include "core/files/Installation.h"
#include "core/files/TextSlips.h"
#include "core/project/ProjectTypes.h"
#include "core/reflect/TypeInfo.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

namespace fs = std::filesystem;

fs::path normal(const fs::path& path)
{
    std::error_code ignored;
    const fs::path whole = fs::absolute(path.empty() ? "." : path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

/// Folders and endings are alike in most paths, so only those count whose bare names are near too.
std::string hintAmongFiles(const fs::path& path, std::vector<std::string> candidates)
{
    const auto bareName = [](const fs::path& file) {
        const std::string stem = file.stem().string();
        return stem.starts_with(ProjectFiles::libraryPrefix) ? stem.substr(ProjectFiles::libraryPrefix.size()) : stem;
    };
    std::erase_if(candidates, [&, name = bareName(path)](const std::string& candidate) {
        return didYouMean(name, std::array{bareName(candidate)}).empty();
    });
    std::ranges::sort(candidates);
    if (candidates.empty())
        return {};
    const fs::path ending = path.has_extension() ? fs::path() : fs::path(candidates.front()).extension();
    return didYouMean(path.generic_string() + ending.string(), candidates);
}

/// Looks only in the folder that `path` names and, if it names none, in the library.
std::string hintForMissingFile(const fs::path& root, std::string path)
{
    std::ranges::replace(path, '\\', '/');
    const fs::path folder = fs::path(path).parent_path();
    std::vector<std::string> neighbours;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(root / folder, ignored)) {
        if (entry.is_regular_file(ignored))
            neighbours.push_back((folder / entry.path().filename()).generic_string());
    }
    std::string hint = hintAmongFiles(path, std::move(neighbours));
    if (hint.empty() && folder.empty())
        hint = hintAmongFiles(concat(ProjectFiles::libraryPrefix, path), ProjectFiles::libraryFiles());
    return hint;
}

/// Shaders and QML go on to parsers that are not Kiln's, which cannot name a slip, or misread it without a word.
Result<std::string> withoutSlips(std::string text, std::string_view path)
{
    const std::string lower = lowerCase(path);
    const bool isGlsl = assetKindOf(path) == AssetKind::Shader || lower.ends_with(".surface");
    if (!isGlsl && !lower.ends_with(".qml"))
        return text;
    // JavaScript has uses for some of the characters that GLSL has none for.
    const std::optional<Diagnostic> slip = findSlip(text, {std::string(path), 1}, CommentStyle::Slashes);
    if (slip && (isGlsl || slip->severity == Severity::Error))
        return Error{slip->location, slip->message};
    return text;
}

} // namespace

struct ProjectFiles::Overlay {
    std::string text;
    FileStamp covered;
};

struct ProjectFiles::Shared {
    FileWatch watch;
    std::atomic<bool> isTrusted = false;
    std::unique_ptr<ProjectTypes> types;
};

ProjectFiles::ProjectFiles(const fs::path& root) : m_root(normal(root)), m_shared(std::make_shared<Shared>()) {}

FileWatch& ProjectFiles::watch() const
{
    return m_shared->watch;
}

bool ProjectFiles::isTrusted() const
{
    return m_shared->isTrusted;
}

void ProjectFiles::setTrusted(bool trusted) const
{
    m_shared->isTrusted = trusted;
}

ProjectTypes& ProjectFiles::types() const
{
    if (!m_shared->types)
        m_shared->types = ProjectTypes::load ? ProjectTypes::load(*this) : std::make_unique<ProjectTypes>();
    return *m_shared->types;
}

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
    if (!path.starts_with(libraryPrefix)) {
        Result<fs::path> file = findFile(m_root, path);
        watch().add(file ? *file : m_root / normalized(path));
        if (file || file.error().message != noSuchFile)
            return file;
        return Error{file.error().location, file.error().message + hintForMissingFile(m_root, std::string(path))};
    }
    if (Result<fs::path> file = findFile(libraryRoot(), path.substr(libraryPrefix.size())))
        return file;
    return Error{{std::string(path)}, "Kiln's library has no such file" + didYouMean(path, libraryFiles())};
}

Result<fs::path> ProjectFiles::resolve(std::string_view path, const Location& user, Diagnostics& diagnostics) const
{
    Result<fs::path> file = resolve(path);
    if (file && relative(*file) != normalized(path) && composedName(relative(*file)) != composedName(normalized(path)))
        diagnostics.warning(
            {user, concat("'", path, "' has another letter case than the file '", relative(*file), "'")});
    return file;
}

std::string ProjectFiles::relative(const fs::path& file) const
{
    const fs::path whole = normal(file);
    if (isWithin(whole, libraryRoot()))
        return concat(libraryPrefix, whole.lexically_relative(libraryRoot()).generic_string());
    return whole.lexically_proximate(m_root).generic_string(); // No relative path leads to another drive.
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
    const Result<fs::path> file = path.starts_with(libraryPrefix) ? resolve(path) : findFile(m_root, path);
    return file ? relative(*file) : normalized(path);
}

Result<std::string> ProjectFiles::readText(std::string_view path) const
{
    if (const auto found = m_overlay.empty() ? m_overlay.end() : m_overlay.find(identify(path));
        found != m_overlay.end()) {
        watch().add(m_root / found->first);
        if (FileStamp::of(m_root / found->first) == found->second->covered)
            return withoutSlips(found->second->text, path);
    }
    const Result<fs::path> file = resolve(path);
    if (!file)
        return file.error();
    Result<std::string> text = kiln::readText(*file);
    return text ? withoutSlips(std::move(*text), path) : Error{{std::string(path)}, text.error().message};
}

void ProjectFiles::overlay(const std::string& path, std::string text)
{
    const std::string file = identify(path);
    m_overlay[file] = std::make_shared<const Overlay>(Overlay{std::move(text), FileStamp::of(m_root / file)});
}

} // namespace kiln
