#include "tools/export/game/GameFiles.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/ExportNote.h"
#include "tools/export/Archive.h"
#include "tools/export/game/PathPatterns.h"
#include "tools/references/Mention.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

/// What Kiln, Python and desktops leave in a project.
constexpr std::array generatedPatterns{"/typings/",      "__pycache__/", "*.qmlc",    "*.jsc",   "Thumbs.db",
                                       "CMakeLists.txt", "*.csproj",     "build.xml", "mypy.ini"};
/// Backups, and what only other programs read.
constexpr std::array workshopPatterns{"*.blend?", "*~",    "*.bak", "*.orig", "/translations/*.ts",
                                      "*.h",      "*.hpp", "*.xcf", "*.psd",  "*.kra"};

bool hasEnding(std::string_view path, std::initializer_list<std::string_view> endings)
{
    return std::ranges::any_of(endings,
                               [lower = lowerCase(path)](std::string_view each) { return lower.ends_with(each); });
}

bool isOtherWork(const fs::path& folder)
{
    std::error_code ignored;
    return std::ranges::any_of(
        std::array<std::string_view, 4>{Project::fileName, ExportNote::fileName, "CMakeCache.txt", "pyvenv.cfg"},
        [&](std::string_view name) { return fs::exists(folder / name, ignored); });
}

std::string joined(const fs::path& folder, const fs::path& path)
{
    return (folder / path).lexically_normal().generic_string();
}

int climbOf(std::string_view path)
{
    return static_cast<int>(std::ranges::count(split(path, '/'), ".."));
}

bool isComment(std::string_view line)
{
    line = trim(line);
    return (line.starts_with('#') && !line.starts_with("#include")) || line.starts_with("//");
}

/// A game may well read these on whatever machine it runs.
bool isSystemFile(std::string_view path)
{
    return std::ranges::any_of(std::array{"/etc/", "/proc/", "/sys/", "/dev/"},
                               [path](const char* folder) { return path.starts_with(folder); });
}

} // namespace

bool isProgramText(std::string_view path)
{
    return hasEnding(path, {".py", ".cpp", ".h", ".hpp", ".java", ".cs", ".qml", ".js", ".ui"});
}

bool GameFile::isOnlyTheIcon(std::string_view path) const
{
    return users.size() == 1 && users.front().file == Project::fileName && assetKindOf(path) != AssetKind::Scene;
}

GameFiles::GameFiles(const Project& project, Diagnostics& diagnostics)
    : m_project(&project)
    , m_diagnostics(&diagnostics)
{
    std::vector<Path> above;
    list(project.files.root(), {}, above);
    for (const StringList* patterns : {&project.settings.excluded, &project.settings.kept}) {
        for (const std::string& pattern : *patterns) {
            if (!m_matchedPatterns.contains(pattern))
                diagnostics.warning({{std::string(Project::fileName)}, concat("no file matches '", pattern, "'")});
        }
    }
}

bool GameFiles::isExcluded(const std::string& path) const
{
    const auto matches = [&path](const std::string& pattern) { return matchesPattern(pattern, path); };
    return path != Project::fileName && std::ranges::any_of(m_project->settings.excluded, matches)
           && std::ranges::none_of(m_project->settings.kept, matches);
}

/// `above` has the folders that lead here, since a link may lead back to one.
void GameFiles::list(const Path& folder, const std::string& prefix, std::vector<Path>& above)
{
    std::error_code fault;
    const Path real = fs::canonical(folder, fault);
    if (std::ranges::any_of(above, [&real](const Path& each) { return isWithin(each, real); }))
        return;
    above.push_back(real);
    for (fs::directory_iterator each(folder, fault); !fault && each != end(each); each.increment(fault)) {
        const std::string name = each->path().filename().string();
        std::error_code ignored;
        if (name.starts_with('.'))
            continue;
        if (each->is_directory(ignored) && !isOtherWork(each->path()))
            list(each->path(), concat(prefix, name, '/'), above);
        else if (each->is_regular_file(ignored) && isListed(prefix + name, each->path()))
            m_files[prefix + name].source = each->path();
        else if (!each->exists(ignored) && !isExcluded(prefix + name))
            m_diagnostics->warning({{prefix + name}, "this link leads nowhere, so it is left out"});
    }
    above.pop_back();
    if (!fault && !prefix.empty() && fs::is_empty(folder, fault) && !isExcluded(prefix + "any"))
        m_emptyFolders.push_back(prefix.substr(0, prefix.size() - 1));
    if (fault && !isExcluded(prefix + "any"))
        m_diagnostics->error({{prefix.empty() ? "." : prefix}, "cannot be listed: " + fault.message()});
}

/// It notes each pattern that matches.
bool GameFiles::matchesAny(const StringList& patterns, const std::string& path)
{
    bool matches = false;
    for (const std::string& pattern : patterns) {
        if (matchesPattern(pattern, path)) {
            m_matchedPatterns.insert(pattern);
            matches = true;
        }
    }
    return matches;
}

bool GameFiles::isListed(const std::string& path, const Path& source)
{
    const auto matches = [&path](const char* pattern) { return matchesPattern(pattern, path); };
    const bool isLeftOut = matchesAny(m_project->settings.excluded, path) && path != Project::fileName;
    if (matchesAny(m_project->settings.kept, path))
        return m_files[path].isKept = true;
    if (isLeftOut || std::ranges::any_of(generatedPatterns, matches)
        || (!archiveEnding(source).empty() && firstInArchive(source) == ExportNote::fileName))
        return false;
    m_candidates.insert(path);
    return std::ranges::none_of(workshopPatterns, matches);
}

void GameFiles::followMentions()
{
    for (const auto& [path, file] : m_files)
        m_unread.push_back(path);
    while (!m_unread.empty()) {
        const std::string user = std::move(m_unread.back());
        m_unread.pop_back();
        // What a model names is cooked into it.
        if (mayMentionFiles(user) && assetKindOf(user) != AssetKind::Model && !hasEnding(user, {".mtl"}))
            read(user);
    }
}

void GameFiles::read(const std::string& user)
{
    const Result<std::string> text = readText(m_files.at(user).source);
    if (!text)
        return m_diagnostics->error({{user}, text.error().message});
    const std::vector<std::string_view> lines = split(*text, '\n');
    std::string changed;
    std::size_t copied = 0;
    for (Mention mention : findMentions(user, *text)) {
        const Location place{user, mention.line};
        const std::size_t end = mention.begin + mention.written.size();
        if (isComment(lines[mention.line - 1]))
            continue;
        if (hasEnding(user, {".qml", ".js"})) {
            const QUrl url(QString::fromStdString(mention.written));
            mention.written = (url.isLocalFile() ? url.toLocalFile() : url.path()).toStdString();
        }
        if (!Path(mention.written).is_absolute()) {
            followRelative(mention.written, place, mention.isNeeded);
        } else if (const std::string path = followAbsolute(mention, place); !path.empty()) {
            changed += text->substr(copied, mention.begin - copied) + path;
            copied = end;
        }
    }
    if (copied > 0)
        m_files.at(user).rewritten = changed + text->substr(copied);

    static const QRegularExpression folderImport(R"re(^\s*import\s+["']([^"':]+)["'])re");
    for (int number = 0; const std::string_view line : hasEnding(user, {".qml"}) ? lines : decltype(lines)()) {
        const QString folder = folderImport.match(QString::fromStdString(std::string(line))).captured(1);
        if (++number == 1 || !folder.isEmpty()) // A file uses the types beside it without saying so.
            followQmlFolder(folder.toStdString(), {user, number});
    }
}

/// Code may mean a path from its own folder or from the project's, so whichever of the two exist are taken.
void GameFiles::followRelative(const std::string& written, const Location& user, bool isNeeded)
{
    const std::pair<Path, Path> fromProject{{}, m_project->files.root()};
    const std::pair<Path, Path> fromUser{Path(user.file).parent_path(), m_files.at(user.file).source.parent_path()};
    for (const auto& [folder, onDisk] : {fromProject, fromUser}) {
        const Result<Path> found = findFile(onDisk, written);
        if (std::error_code ignored; !found || !fs::is_regular_file(*found, ignored))
            continue;
        const std::string path = joined(folder, found->lexically_relative(onDisk));
        m_climb = std::max(m_climb, climbOf(path));
        // It may come back in by the folder's name.
        add(path.starts_with("../") ? m_project->files.normalized(path) : path, *found, user, isNeeded);
        if (isNeeded && assetKindOf(user.file) != AssetKind::Shader && !hasEnding(user.file, {".surface"}))
            break;
    }
}

std::string GameFiles::followAbsolute(const Mention& mention, const Location& user)
{
    const Result<Path> found = findFile({}, mention.written);
    if (std::error_code ignored; !found || !fs::is_regular_file(*found, ignored) || isSystemFile(mention.written))
        return {};
    if (isProgramText(user.file) || assetKindOf(user.file) == AssetKind::Shader || !mention.isNeeded) {
        m_diagnostics->error({user, concat("'", mention.written,
                                           "' will not be on a player's machine; put it in the project, and name it "
                                           "from there")});
        return {};
    }
    std::string path = m_project->files.relative(*found);
    if (path.starts_with(ProjectFiles::libraryPrefix))
        return path;
    if (path.starts_with("../") || Path(path).is_absolute()) {
        const std::string fresh = concat("_elsewhere/", m_foreignFolders.size() + 1);
        path = joined(m_foreignFolders.try_emplace(found->parent_path(), fresh).first->second, found->filename());
    }
    add(path, *found, user, true);
    return path;
}

void GameFiles::followQmlFolder(const std::string& folder, const Location& user)
{
    std::error_code ignored;
    for (const Path& file : fs::directory_iterator(m_files.at(user.file).source.parent_path() / folder, ignored)) {
        const std::string name = file.filename().string();
        const std::string path = joined(Path(user.file).parent_path() / folder, name);
        const bool isType = name.ends_with(".qml") && std::isupper(static_cast<unsigned char>(name.front())) != 0;
        if ((isType || name == "qmldir") && !m_files.contains(path) && !isExcluded(path)) {
            m_climb = std::max(m_climb, climbOf(path));
            add(path, file, user, false);
        }
    }
}

void GameFiles::add(const std::string& path, const Path& source, const Location& user, bool isNeeded)
{
    if (isExcluded(path)) {
        return m_diagnostics->report({isNeeded ? Severity::Error : Severity::Warning, user,
                                      concat(path, " is named here, but export.exclude leaves it out")});
    }
    const auto [file, isNew] = m_files.try_emplace(path, GameFile{source});
    file->second.users.push_back(user);
    if (!isNew)
        return;
    m_unread.push_back(path);
    if (const std::string shown = m_project->files.relative(source); shown.starts_with("../"))
        m_diagnostics->report({Severity::Note, user, concat("takes in ", shown, " from outside the project")});
}

} // namespace kiln::shipping
