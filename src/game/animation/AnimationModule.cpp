#include "game/animation/AnimationModule.h"

#include "game/SystemRegistry.h"
#include "game/animation/AnimationSystem.h"
#include "game/animation/bricks/AnimationActuator.h"
#include "game/animation/bricks/AnimationEventSensor.h"
#include "game/animation/path/FollowPathActuator.h"
#include "game/animation/path/Path.h"
#include "logic/BrickRegistry.h"

namespace kiln::animation {

void install()
{
    ComponentRegistry::instance().add<Path>();
    ComponentRegistry::instance().add<PathFollower>();
    BrickRegistry::instance().add<AnimationEventSensor>();
    BrickRegistry::instance().add<AnimationActuator>();
    BrickRegistry::instance().add<FollowPathActuator>();
    SystemRegistry::instance().add<AnimationSystem>(Phase::Animation);
}

} // namespace kiln::animation
