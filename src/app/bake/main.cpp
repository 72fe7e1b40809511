// `kiln bake`. It is a program of its own so that no other has to load Embree, and so that the editor can end it.

#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/modules/Modules.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/light/BakeInput.h"
#include "core/project/Project.h"
#include "game/draw/Stage.h"
#include "game/light/LightmapLink.h"
#include "game/light/Lightmaps.h"
#include "import/ImportProcess.h"
#include "tools/bake/Baker.h"

#include <cmath>
#include <cstdio>

namespace kiln {
namespace {

Result<Document> openScene(const std::string& path, Diagnostics& diagnostics)
{
    const Result<Project> project = Project::open(path, diagnostics);
    if (!project)
        return project.error();
    if (assetKindOf(project->target) != AssetKind::Scene || isPrefabFile(project->target))
        return Error{{project->target}, "only a scene can be baked"};
    return Document::open(project->files, project->target, diagnostics);
}

Result<bake::Bake> bakeWithProgress(const BakeInput& input, bool isForEditor, Diagnostics& diagnostics)
{
    Result<bake::Bake> baked = bake::bakeLight(input, diagnostics, [&](const bake::Progress& progress) {
        if (isForEditor) {
            std::puts(concat(progress.done, ' ', progress.secondsLeft).c_str());
            std::fflush(stdout);
        } else {
            showProgress(concat("baked, ", std::lround(progress.secondsLeft), " s left"), progress.done);
        }
    });
    clearProgress();
    return baked;
}

Result<> bakeScene(const BakeCommand& command, Diagnostics& diagnostics)
{
    Result<Document> document = openScene(command.path, diagnostics);
    if (!document)
        return document.error();
    const ProjectFiles& files = document->files();
    const Location scene{document->scene().file};
    ImportProcess importer;
    AssetCache assets(files, importer, diagnostics);
    Stage stage(*document, assets, diagnostics);
    stage.world().service<Lightmaps>().ignoreFile();
    loadWithProgress(stage);
    if (diagnostics.hasErrors())
        return Error{scene, "not baked, because of the errors above"};

    const std::string file = lightmapFileFor(stage);
    if (assetKindOf(file) != AssetKind::Lightmap || file.starts_with(ProjectFiles::libraryPrefix))
        return Error{scene, concat("Lightmap.file must name a .lightmap file of the project, not '", file, "'")};
    const Result<Edits> edits = useLightmap(stage, file);
    if (!edits)
        return edits.error();
    const BakeInput input = stage.extractor().bakeInput();
    const Result<bake::Bake> baked = bakeWithProgress(input, command.isForEditor, diagnostics);
    if (!baked)
        return Error{scene, baked.error().message};

    // Only now is anything written, so ending this program sooner leaves the last bake as it was.
    const Result<std::filesystem::path> known = files.resolve(file);
    if (Result<> written =
            writeAtomically(known ? *known : files.root() / files.normalized(file), baked->light.toBytes());
        !written || command.isForEditor)
        return written;
    for (const Edit& edit : *edits) {
        if (const Result<Edit> applied = document->apply(edit); !applied)
            return applied.error();
    }
    if (Result<> saved = edits->empty() ? Result<>() : document->save(); !saved)
        return saved;
    std::puts(concat(file, ": ", baked->texels, " texels in ", baked->light.size.x, 'x', baked->light.size.y, ", ",
                     baked->probes, " probes")
                  .c_str());
    return {};
}

} // namespace
} // namespace kiln

int main(int argc, char** argv)
{
    using namespace kiln;

    failWhenOutOfMemory();
    installModules();
    const Command command = parseCommandLine(argc, argv);
    const auto* wanted = std::get_if<BakeCommand>(&command);
    if (!wanted)
        return refuseCommand(command);
    Diagnostics diagnostics(Diagnostics::print);
    const Result<> baked = bakeScene(*wanted, diagnostics);
    return baked ? 0 : fail(baked.error());
}
