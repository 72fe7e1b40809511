#include "tools/references/ProjectSurvey.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/Project.h"
#include "tools/references/FileSet.h"

#include <algorithm>

namespace kiln {
namespace {

/// FNV-1a. Unlike std::hash it is the same in every run and release, so it can be stored.
std::uint64_t stableHash(std::string_view bytes)
{
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : bytes)
        hash = (hash ^ byte) * 0x100000001b3;
    return hash;
}

} // namespace

ProjectSurvey ProjectSurvey::of(const std::filesystem::path& root, const StringList& paths,
                                const ProjectSurvey& earlier)
{
    constexpr std::uintmax_t largestRead = 256 << 20;
    ProjectSurvey survey;
    survey.m_root = root;
    for (const std::string& path : paths) {
        const FileStamp stamp = FileStamp::of(root / path);
        const auto known = earlier.m_files.find(path);
        if (earlier.m_root == root && known != earlier.m_files.end() && known->second->stamp == stamp) {
            survey.m_files.insert(*known);
            continue;
        }
        // A lone scene may lie among a user's films, and a pipe would never end.
        std::error_code ignored;
        const bool isRead = (assetKindOf(path) != AssetKind::None || mayMentionFiles(path)) && stamp.size < largestRead
                            && std::filesystem::is_regular_file(root / path, ignored);
        const Result<std::string> bytes = isRead ? readBytes(root / path) : Error();
        survey.m_files[path] = std::make_shared<const File>(bytes ? describe(path, *bytes, stamp) : File{stamp});
    }
    if (survey == earlier)
        return earlier;
    survey.link();
    return survey;
}

ProjectSurvey ProjectSurvey::with(const std::map<std::string, std::string>& unsaved) const
{
    ProjectSurvey survey = *this;
    for (const auto& [path, text] : unsaved) {
        const std::string name = path.empty() ? unnamedScene : path;
        survey.m_files[name] = std::make_shared<const File>(describe(name, text, {}));
    }
    if (!unsaved.empty())
        survey.link();
    return survey;
}

ProjectSurvey::File ProjectSurvey::describe(const std::string& path, const std::string& bytes, FileStamp stamp)
{
    File file{stamp, concat(bytes.size(), '-', stableHash(bytes)), findMentions(path, bytes)};
    if (path == Project::fileName && bytes.find("start_scene") == std::string::npos)
        file.mentions.push_back({.written = ProjectSettings().startScene});
    return file;
}

void ProjectSurvey::link()
{
    const FileSet files(paths());
    m_uses.clear();
    m_missing.clear();
    for (const auto& [path, file] : m_files) {
        for (const Mention& mention : file->mentions) {
            const std::optional<Mention::Target> target = mention.resolve(path, files);
            std::error_code ignored;
            if (!target || target->file == path)
                continue;
            if (target->exists)
                m_uses.push_back({{path, mention.line}, target->file});
            else if (mention.isNeeded && !std::filesystem::exists(m_root / target->file, ignored))
                m_missing.push_back({{path, mention.line}, target->file});
        }
    }
}

StringList ProjectSurvey::paths() const
{
    StringList all;
    all.reserve(m_files.size());
    for (const auto& [path, file] : m_files)
        all.push_back(path);
    return all;
}

std::string ProjectSurvey::contentOf(const std::string& path) const
{
    const auto found = m_files.find(path);
    return found == m_files.end() ? std::string() : found->second->content;
}

std::string ProjectSurvey::contentWithNeedsOf(const std::string& path) const
{
    std::string all;
    StringList needed{path};
    for (std::size_t index = 0; index < needed.size(); ++index) {
        const std::string user = needed[index];
        all += contentOf(user) + ' ';
        for (const Use& use : std::ranges::equal_range(
                 m_uses, user, {}, [](const Use& each) -> const std::string& { return each.user.file; })) {
            if (std::ranges::find(needed, use.file) == needed.end())
                needed.push_back(use.file);
        }
    }
    return concat(stableHash(all));
}

std::vector<ProjectSurvey::Use> ProjectSurvey::usesOf(const std::string& path) const
{
    std::vector<Use> found;
    for (const std::vector<Use>* uses : {&m_uses, &m_missing})
        std::ranges::copy_if(*uses, std::back_inserter(found), [&path](const Use& use) { return use.file == path; });
    return found;
}

StringList ProjectSurvey::unused() const
{
    std::set<std::string> used;
    for (const Use& use : m_uses)
        used.insert(use.file);
    StringList found = paths();
    std::erase_if(found, [&used](const std::string& path) {
        const bool isQmlType =
            path.ends_with(".qml") && std::isupper(static_cast<unsigned char>(path[path.rfind('/') + 1]));
        return used.contains(path) || assetKindOf(path) == AssetKind::None || isQmlType;
    });
    return found;
}

} // namespace kiln
