#include "game/bricks/SceneBricks.h"

#include "game/bricks/AddObjectActuator.h"
#include "game/bricks/GameActuator.h"
#include "game/bricks/SceneActuator.h"
#include "game/scenes/SceneStack.h"
#include "logic/BrickRegistry.h"
#include "logic/expression/Function.h"

namespace kiln::logic {
namespace {

/// Null, after a failure, outside play.
SceneStack* scenesOf(const Arguments& in)
{
    return in.tick() ? in.subject.world().service<SceneSeat>().stack : nullptr;
}

Operand hasSave(const Arguments& in)
{
    SceneStack* scenes = scenesOf(in);
    if (!scenes)
        return in.give(false);
    const Result<std::filesystem::path> file = scenes->userFolder().saveFile(in.text(0));
    return in.give(file && scenes->userFolder().has(*file));
}

} // namespace

void addSceneBricks(BrickRegistry& registry)
{
    registry.add<AddObjectActuator>();
    registry.add<GameActuator>();
    registry.add<SceneActuator>();
    functions().push_back(
        {"has_save", "name", "Whether a game has been saved under this name.", 1, 1, hasSave, Depends::Tick});
}

} // namespace kiln::logic
