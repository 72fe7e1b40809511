#include "game/GameModule.h"

#include "game/AnimationSystem.h"
#include "game/SystemRegistry.h"

namespace kiln {

void installGameModule()
{
    SystemRegistry::instance().add<AnimationSystem>(Phase::Animation);
}

} // namespace kiln
