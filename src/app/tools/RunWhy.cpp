#include "app/cli/Commands.h"
#include "app/play/Play.h"
#include "app/tools/Run.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/project/Project.h"
#include "game/debug/Debugger.h"
#include "import/ImportProcess.h"

#include <nlohmann/json.hpp>

namespace kiln {
namespace {

Result<DebugAnswer> playAndAsk(const WhyCommand& command, Diagnostics& diagnostics)
{
    const Result<Project> project = Project::open(command.path, diagnostics);
    if (!project)
        return project.error();
    ImportProcess importer;
    const PlayOptions options{
        .headless = true, .ticks = command.ticks, .seed = command.seed, .inputFile = command.inputFile};
    const Result<std::unique_ptr<Playthrough>> started = Playthrough::start(*project, options, importer, diagnostics);
    if (!started)
        return started.error();
    Playthrough& playthrough = **started;
    Game& game = playthrough.game();
    game.stage().loadAll();
    Inquirer inquirer(game);
    while (!playthrough.isOver()) {
        if (const Object object = game.ticks() == 0 ? inquirer.find(command.object) : Object())
            inquirer.trace().watched.insert(object.id());
        tickWithoutInterfaces(playthrough);
        inquirer.catchUp();
    }
    Result<DebugAnswer> answer =
        command.isNot ? inquirer.whyNot(command.object, command.what) : inquirer.why(command.object, command.what);
    return answer ? std::move(answer) : Error{{project->target}, answer.error().message};
}

} // namespace

int run(const WhyCommand& command)
{
    Diagnostics diagnostics(Diagnostics::print);
    const Result<DebugAnswer> answer = playAndAsk(command, diagnostics);
    if (!answer) {
        diagnostics.error(answer.error());
        return exitBadInput;
    }
    std::string text;
    for (const AnswerLine& each : *answer) {
        const std::string place =
            each.place.line == 0
                ? ""
                : concat("  (", each.place.file.empty() ? "line " : each.place.file + ':', each.place.line, ')');
        text +=
            concat(each.tick == 0 ? "" : concat("tick ", each.tick, ": "), each.label, ": ", each.text, place, '\n');
    }
    if (command.json)
        text = asJson(*answer).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
    return std::fputs(text.c_str(), stdout) < 0 ? exitBadInput : 0;
}

} // namespace kiln
