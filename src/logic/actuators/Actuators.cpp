#include "logic/BrickRegistry.h"
#include "logic/actuators/EndObjectActuator.h"
#include "logic/actuators/LogicSetActuator.h"
#include "logic/actuators/MessageActuator.h"
#include "logic/actuators/MotionActuator.h"
#include "logic/actuators/NextActuator.h"
#include "logic/actuators/ParentActuator.h"
#include "logic/actuators/PropertyActuator.h"
#include "logic/actuators/RandomActuator.h"
#include "logic/actuators/RemoveComponentActuator.h"
#include "logic/actuators/ReplaceMeshActuator.h"
#include "logic/actuators/SetActuator.h"
#include "logic/actuators/ShaderActuator.h"
#include "logic/actuators/SleepActuator.h"
#include "logic/actuators/StateActuator.h"
#include "logic/actuators/TrackToActuator.h"
#include "logic/actuators/VisibilityActuator.h"
#include "logic/actuators/WakeActuator.h"

namespace kiln::logic {

void addActuators(BrickRegistry& registry)
{
    registry.add<EndObjectActuator>();
    registry.add<LogicSetActuator>();
    registry.add<MessageActuator>();
    registry.add<MotionActuator>();
    registry.add<NextActuator>();
    registry.add<ParentActuator>();
    registry.add<PropertyActuator>();
    registry.add<RandomActuator>();
    registry.add<RemoveComponentActuator>();
    registry.add<ReplaceMeshActuator>();
    registry.add<SetActuator>();
    registry.add<ShaderActuator>();
    registry.add<SleepActuator>();
    registry.add<StateActuator>();
    registry.add<TrackToActuator>();
    registry.add<VisibilityActuator>();
    registry.add<WakeActuator>();
}

} // namespace kiln::logic
