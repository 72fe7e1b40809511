// `kiln play --headless` with nothing to draw. It links no Qt and no OpenGL.

#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/modules/Modules.h"
#include "core/base/Diagnostics.h"
#include "core/files/Project.h"
#include "game/Playthrough.h"
#include "import/ImportProcess.h"

int main(int argc, char** argv)
{
    using namespace kiln;

    installModules();
    const Command command = parseCommandLine(argc, argv);
    const auto* options = std::get_if<PlayOptions>(&command);
    if (!options)
        return refuseCommand(command);

    Diagnostics diagnostics(Diagnostics::print);
    const Result<Project> project = Project::open(options->path, diagnostics);
    if (!project)
        return fail(project.error());
    ImportProcess importer;
    const Result<std::unique_ptr<Playthrough>> started = Playthrough::start(*project, *options, importer, diagnostics);
    if (!started)
        return fail(started.error());

    Playthrough& playthrough = **started;
    loadWithProgress(playthrough.game().stage());
    Playthrough::endOnInterrupt();
    while (!playthrough.isOver()) {
        for (const TimedEvent& each : playthrough.takeDueEvents()) {
            if (each.isForHud)
                playthrough.game().noteTaken(each.event);
            else
                playthrough.game().post(each.event);
        }
        playthrough.game().tick();
    }
    if (const Result<> finished = playthrough.finish(std::nullopt); !finished)
        return fail(finished.error());
    return diagnostics.hasErrors() ? exitBadInput : 0;
}
