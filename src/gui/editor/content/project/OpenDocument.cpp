#include "gui/editor/content/project/OpenDocument.h"

#include "core/base/Diagnostics.h"
#include "core/graph/Graph.h"
#include "core/project/Project.h"
#include "gui/editor/QtText.h"
#include "gui/editor/content/StarterScene.h"

#include <QStandardPaths>

namespace kiln {

Result<Document> openDocument(const std::filesystem::path& path, Diagnostics& diagnostics)
{
    const Result<Project> project = Project::open(path, diagnostics);
    if (!project)
        return project.error();
    const AssetKind kind = assetKindOf(project->target);
    if (kind == AssetKind::Model)
        return Document(project->files, sceneAroundModel(project->target));
    if (isGraphFile(project->target)) {
        if (const Result<std::filesystem::path> file = project->files.resolve(project->target); !file)
            return file.error();
        if (project->files.resolve(Project::fileName))
            return openDocument(project->files.root(), diagnostics);
        return Document(project->files, sceneAroundSurface(project->target));
    }
    // A material would pass for an empty scene, and saving that would spoil it.
    if (kind != AssetKind::Scene)
        return Error{{project->target}, "this is not a project, a scene or a model"};
    Result<Document> opened = Document::open(project->files, project->target, diagnostics);
    if (std::error_code ignored; opened || !std::filesystem::is_directory(path, ignored))
        return opened;
    const Result<std::string> text = project->files.readText(project->target);
    if (!text || ('\n' + *text).find("\n<<<<<<<") == std::string::npos)
        return opened;
    // Git has merged it by lines. The project opens all the same, since the Version Control dock can mend that.
    diagnostics.error(opened.error());
    return Document(project->files, Scene());
}

Document homelessDocument()
{
    const std::filesystem::path data = toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    return {ProjectFiles(data / "untitled"), starterScene()};
}

} // namespace kiln
