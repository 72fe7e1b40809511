#include "core/project/Project.h"

#include "core/base/Text.h"
#include "core/formats/SettingsFile.h"

#include <algorithm>

namespace kiln {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> projectAbove(fs::path folder)
{
    std::error_code ignored;
    for (; !fs::is_regular_file(folder / Project::fileName, ignored); folder = folder.parent_path()) {
        if (folder == folder.parent_path())
            return std::nullopt;
    }
    return folder;
}

void readActions(const Record& record, std::vector<Action>& actions)
{
    for (const Record::Entry& entry : record.entries()) {
        const auto* controls = entry.value.getIf<StringList>();
        if (!controls || entry.key != SettingsFile::actionKey(entry.key.field))
            continue;
        const Action action{entry.key.field.text(), *parseControls(*controls)};
        const auto found = std::ranges::find(actions, action.name, &Action::name);
        (found != actions.end() ? *found : actions.emplace_back()) = action;
    }
}

} // namespace

Result<ProjectFiles> Project::filesAround(const fs::path& path)
{
    std::error_code fault;
    const fs::path whole = fs::absolute(path, fault).lexically_normal();
    if (!fs::exists(whole, fault))
        return Error{{path.string()}, fault ? fault.message() : "there is no such file or folder"};
    const fs::path folder = fs::is_directory(whole, fault) ? whole : whole.parent_path();
    return ProjectFiles(projectAbove(folder).value_or(folder));
}

Result<Project> Project::open(const fs::path& path, Diagnostics& diagnostics)
{
    const Result<ProjectFiles> files = filesAround(path);
    if (!files)
        return files.error();
    std::error_code ignored;
    const bool isFolder = fs::is_directory(path, ignored);
    if (isFolder && !fs::exists(path / fileName, ignored))
        return Error{{path.string()}, concat("this folder is not a project: it has no ", fileName)};
    return open(*files, isFolder || path.filename() == fileName ? std::string() : files->relative(path), diagnostics);
}

Result<Project> Project::open(const ProjectFiles& files, const std::string& target, Diagnostics& diagnostics)
{
    Project project{files, {}, target};
    if (std::error_code ignored; !target.empty() && !fs::exists(files.root() / fileName, ignored)) {
        project.settings.title = fs::path(target).stem().string();
        return project;
    }

    const Result<std::string> text = files.readText(fileName);
    if (!text)
        return text.error();
    const auto settings = SettingsFile::parse(typeOf<ProjectSettings>(), *text, std::string(fileName), diagnostics);
    if (!settings)
        return settings.error();
    settings->applyTo(&project.settings);
    readActions(settings->record, project.settings.actions);
    if (!target.empty())
        return project;

    const auto placeOf = [&](Name key) {
        return Location{std::string(fileName), settings->record.lineOf(FieldKey::bare(key))};
    };
    if (const std::string& icon = project.settings.icon; !icon.empty()) {
        if (const Result<fs::path> found = files.resolve(icon, placeOf("icon"), diagnostics); !found)
            diagnostics.warning({placeOf("icon"), "icon: " + found.error().text()});
    }
    const Location user = placeOf("start_scene");
    const Result<fs::path> scene = files.resolve(project.settings.startScene, user, diagnostics);
    if (!scene)
        return Error{user, "start_scene: " + scene.error().text()};
    project.target = files.relative(*scene);
    return project;
}

} // namespace kiln
