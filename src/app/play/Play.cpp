#include "app/play/Play.h"

#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/play/ExportedGame.h"
#include "core/base/Diagnostics.h"
#include "core/project/ExportNote.h"
#include "core/project/Project.h"
#include "game/Playthrough.h"
#include "import/CookedAssets.h"
#include "import/ImportProcess.h"

namespace kiln {

int playMain(int argc, char** argv, const std::function<int(const PlayOptions&)>& play)
{
    failWhenOutOfMemory();
    const Command command = runningExport() ? parseGameOptions(argc, argv) : parseCommandLine(argc, argv);
    const auto* options = std::get_if<PlayOptions>(&command);
    if (!options)
        return refuseCommand(command);
    return runningExport() ? playExportedGame(*options, play) : play(*options);
}

std::unique_ptr<Importer> makePlayImporter()
{
    if (runningExport())
        return std::make_unique<CookedImporter>();
    return std::make_unique<ImportProcess>();
}

void tickWithoutInterfaces(Playthrough& playthrough)
{
    Game& game = playthrough.game();
    for (const TimedEvent& each : playthrough.takeDueEvents()) {
        if (each.isForHud)
            game.noteTaken(each.event);
        else
            game.post(each.event);
    }
    game.tick();
}

int playWithoutPicture(const PlayOptions& options)
{
    Diagnostics diagnostics(Diagnostics::print);
    const Result<Project> project = Project::open(options.path, diagnostics);
    if (!project)
        return fail(project.error());
    const std::unique_ptr<Importer> importer = makePlayImporter();
    const Result<std::unique_ptr<Playthrough>> started = Playthrough::start(*project, options, *importer, diagnostics);
    if (!started)
        return fail(started.error());

    Playthrough& playthrough = **started;
    loadWithProgress(playthrough.game().stage());
    Playthrough::endOnInterrupt();
    while (!playthrough.isOver()) {
        tickWithoutInterfaces(playthrough);
        playthrough.keepRealTime();
    }
    if (const Result<> finished = playthrough.finish(std::nullopt); !finished)
        return fail(finished.error());
    return diagnostics.hasErrors() ? exitBadInput : 0;
}

} // namespace kiln

#ifdef __SANITIZE_ADDRESS__
/// What .ci/sanitize gives other programs through the environment. An exported game is tested with an empty one.
extern "C" const char* __asan_default_options()
{
    return "detect_leaks=0:allow_user_segv_handler=1";
}
#endif
