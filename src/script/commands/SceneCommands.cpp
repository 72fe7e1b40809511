// The running scenes, and the game as a whole.

#include "core/base/Diagnostics.h"
#include "core/draw/DebugLines.h"
#include "core/project/CurrentProject.h"
#include "core/project/Project.h"
#include "game/scenes/SceneStack.h"
#include "script/SceneScripts.h"
#include "script/commands/Command.h"

namespace kiln::script {
namespace {

/// A service of the World: the lines that a script has drawn in the last tick.
struct ScriptLines {
    explicit ScriptLines(World& world)
        : ticket(world.service<DebugLines>().add(
              [this](std::vector<DrawLine>& all) { all.insert(all.end(), lines.begin(), lines.end()); }))
    {}

    std::vector<DrawLine> lines;
    DebugLines::Ticket ticket;
};

SceneSeat& seatOf(const Request& request)
{
    return request.world().service<SceneSeat>();
}

/// From back to front: each one's serial, its file, whether it is suspended, and its time scale.
Result<Datum> listScenes(const Request& request)
{
    Datum::List all;
    for (const auto& scene : seatOf(request).stack->all()) {
        const auto serial = static_cast<std::int64_t>(scene->stage().world().service<SceneSeat>().serial);
        all.emplace_back(
            Datum::List{Value(serial), Value(scene->file()), Value(scene->isSuspended()), Value(scene->timeScale())});
    }
    return Datum(all);
}

/// Gives the scene's serial, and how often the game has been restarted. From now on, `bge` hears of the scene's ticks.
Result<Datum> joinScene(const Request& request)
{
    request.scene.tellsBge = true;
    return Datum(Datum::List{Value(static_cast<std::int64_t>(seatOf(request).serial)),
                             Value(seatOf(request).stack->restarts())});
}

/// Where the player's files go, the window's size at the start, and whether it starts full and waits for the display.
Result<Datum> readSettings(const Request& request)
{
    const ProjectSettings& settings = *request.gameWorld().service<CurrentProject>().settings;
    const std::filesystem::path folder = seatOf(request).stack->userFolder().settingsFile().parent_path();
    return Datum(Datum::List{Value(folder.string()), Value(settings.width), Value(settings.height),
                             Value(settings.fullscreen), Value(settings.vsync)});
}

/// Ends and a colour, in turn.
Result<Datum> writeLines(const Request& request)
{
    std::vector<DrawLine>& lines = request.world().service<ScriptLines>().lines;
    lines.clear();
    std::vector<glm::vec3> parts;
    for (const Datum& each : request.list(0)) {
        const std::optional<Value> value = each.value();
        if (!value || !value->getIf<glm::vec3>())
            return Error{{}, "a line needs two ends and a colour, of 3 numbers each"};
        parts.push_back(value->get<glm::vec3>());
    }
    for (std::size_t index = 0; index + 2 < parts.size(); index += 3)
        lines.push_back({{parts[index], parts[index + 2]}, {parts[index + 1], parts[index + 2]}});
    return Datum();
}

Result<Datum> warn(const Request& request)
{
    request.scene.modules().diagnostics().warning({{}, request.text(0)});
    return Datum();
}

} // namespace

std::span<const Command> sceneCommands()
{
    static constexpr Command all[]{
        {"scenes", "", listScenes},
        {"scenes_coming", "",
         [](const Request& in) -> Result<Datum> { return Datum(Value(seatOf(in).stack->isAnyOnItsWay())); }},
        {"join", "", joinScene},
        {"settings", "", readSettings},
        {"lines", "L", writeLines},
        {"warn", "T", warn},
    };
    return all;
}

} // namespace kiln::script
