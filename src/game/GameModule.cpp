#include "game/GameModule.h"

#include "game/AnimationSystem.h"
#include "game/SystemRegistry.h"
#include "game/bricks/SceneBricks.h"
#include "logic/BrickRegistry.h"

namespace kiln {

void installGameModule()
{
    logic::addSceneBricks(BrickRegistry::instance());
    SystemRegistry::instance().add<AnimationSystem>(Phase::Animation);
}

} // namespace kiln
