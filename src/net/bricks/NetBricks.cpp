#include "net/bricks/NetBricks.h"

#include "logic/BrickRegistry.h"
#include "net/bricks/HostActuator.h"
#include "net/bricks/JoinActuator.h"
#include "net/bricks/KickActuator.h"
#include "net/bricks/LeaveActuator.h"
#include "net/bricks/NetworkSensor.h"
#include "net/bricks/TellActuator.h"

namespace kiln::net {

void addBricks()
{
    BrickRegistry& registry = BrickRegistry::instance();
    registry.add<NetworkSensor>();
    registry.add<HostActuator>();
    registry.add<JoinActuator>();
    registry.add<KickActuator>();
    registry.add<LeaveActuator>();
    registry.add<TellActuator>();
}

} // namespace kiln::net
