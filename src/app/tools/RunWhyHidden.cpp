#include "app/cli/Commands.h"
#include "app/cli/Terminal.h"
#include "app/play/Play.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/project/Project.h"
#include "game/Playthrough.h"
#include "game/visibility/Inquiry.h"
#include "gui/player/HeadlessGl.h"
#include "import/ImportProcess.h"
#include "render/Renderer.h"

#include <cstdio>

namespace kiln {
namespace {

Object findByIdOrName(World& world, const std::string& word)
{
    const Object object = world.find(word);
    return object ? object : world.findByName(word);
}

StringList idsAndNames(World& world)
{
    StringList words;
    for (Slot slot = world.first(); slot != noSlot; slot = world.next(slot))
        words.insert(words.end(), {world.at(slot).name(), world.idOf(slot).text()});
    return words;
}

Result<std::vector<Finding>> inquire(const WhyHiddenCommand& command, Diagnostics& diagnostics)
{
    const Result<Project> project = Project::open(command.path, diagnostics);
    if (!project)
        return project.error();
    ImportProcess importer;
    const PlayOptions options{.path = command.path,
                              .headless = true,
                              .ticks = command.ticks,
                              .seed = command.seed,
                              .inputFile = command.inputFile};
    const Result<std::unique_ptr<Playthrough>> started = Playthrough::start(*project, options, importer, diagnostics);
    if (!started)
        return started.error();
    Playthrough& playthrough = **started;
    Game& game = playthrough.game();

    // It is looked for at the start too, as its end may be the answer.
    const Object atStart = findByIdOrName(game.world(), command.object);
    ObjectId id = atStart ? atStart.id() : ObjectId();
    loadWithProgress(game.stage());
    while (!playthrough.isOver())
        tickWithoutInterfaces(playthrough);
    if (const Object atEnd = findByIdOrName(game.world(), command.object); atEnd && !game.world().find(id))
        id = atEnd.id();
    if (id.empty()) {
        return Error{{project->target},
                     concat("no object has the id or name '", command.object, '\'',
                            didYouMean(command.object, idsAndNames(game.world())))};
    }
    loadWithProgress(game.stage());

    const HeadlessGl gl;
    const auto renderer = gl.status() ? Renderer::create(diagnostics) : gl.status().error();
    if (!renderer)
        return renderer.error();
    const PixelSize size = command.size.value_or(PixelSize{project->settings.width, project->settings.height});
    return inquireInGame(game, id, {size.width, size.height}, std::bind_front(&Renderer::measure, renderer->get()));
}

std::string asText(std::span<const Finding> findings)
{
    std::string text;
    for (const Finding& each : findings)
        text += concat(each.name.empty() ? each.object.text() : each.name, ": ", each.text, '\n',
                       each.fix.empty() ? "" : "  " + each.fix + '\n');
    return text;
}

} // namespace

int run(const WhyHiddenCommand& command)
{
    Diagnostics diagnostics(Diagnostics::print);
    const Result<std::vector<Finding>> findings = inquire(command, diagnostics);
    if (!findings)
        return fail(findings.error());
    const std::string answer = command.json ? findingsAsJson(*findings) : asText(*findings);
    return std::fputs(answer.c_str(), stdout) < 0 ? exitBadInput : 0;
}

} // namespace kiln
