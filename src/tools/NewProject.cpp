#include "tools/NewProject.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/formats/SettingsFile.h"
#include "core/project/Project.h"
#include "tools/git/Setup.h"

#include <algorithm>

namespace kiln {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> membersOf(const fs::path& folder)
{
    std::error_code ignored;
    std::vector<fs::path> members(fs::directory_iterator(folder, ignored), {});
    std::ranges::sort(members);
    return members;
}

/// File by file, so that the copies are the user's to write even if Kiln is installed read-only.
Result<> copyFolder(const fs::path& from, const fs::path& to)
{
    std::error_code fault;
    if (fs::create_directories(to, fault); fault)
        return Error{{to.string()}, "the folder cannot be made: " + fault.message()};
    for (const fs::path& member : membersOf(from)) {
        Result<> copied;
        if (fs::is_directory(member, fault))
            copied = copyFolder(member, to / member.filename());
        else if (const Result<std::string> bytes = readBytes(member))
            copied = writeAtomically(to / member.filename(), *bytes);
        else
            copied = bytes.error();
        if (!copied)
            return copied;
    }
    return {};
}

Result<> setTitle(const ProjectFiles& files)
{
    const std::string name(Project::fileName);
    const Result<std::string> text = files.readText(name);
    Diagnostics ignored;
    Result<SettingsFile> settings =
        text ? SettingsFile::parse(typeOf<ProjectSettings>(), *text, name, ignored) : text.error();
    if (!settings)
        return settings.error();
    settings->record.exchange(FieldKey::bare("title"), files.root().filename().string());
    return writeAtomically(files.root() / name, settings->canonicalText());
}

} // namespace

Result<> createProject(const fs::path& folder, const std::string& templateName)
{
    StringList names;
    for (const ProjectTemplate& each : projectTemplates)
        names.emplace_back(each.name);
    if (std::ranges::find(names, templateName) == names.end())
        return Error{{}, concat("there is no template called '", templateName, "'; there are ", join(names, ", "))};
    std::error_code ignored;
    const bool existed = fs::exists(folder, ignored);
    // A folder that was just made a Git repository still counts as empty.
    const auto isContent = [](const fs::path& member) { return member.filename() != ".git"; };
    if (existed && (!fs::is_directory(folder, ignored) || std::ranges::any_of(membersOf(folder), isContent)))
        return Error{{folder.string()}, "a new project needs a folder that is new or empty"};

    Result<> made = copyFolder(dataPath("assets/templates") / templateName, folder);
    if (made)
        made = setTitle(ProjectFiles(folder));
    if (made)
        made = git::addProjectFiles(folder);
    if (!made) {
        for (const char* file : {git::ignoreFile, git::attributesFile})
            fs::remove(folder / file, ignored);
        for (const fs::path& member : membersOf(dataPath("assets/templates") / templateName))
            fs::remove_all(folder / member.filename(), ignored);
        if (!existed)
            fs::remove(folder, ignored);
    }
    return made;
}

} // namespace kiln
