#include "physics/constraints/ConstraintBricks.h"

#include "logic/BrickRegistry.h"
#include "physics/constraints/HoverActuator.h"
#include "physics/constraints/KeepAngleActuator.h"
#include "physics/constraints/KeepDistanceActuator.h"
#include "physics/constraints/KeepWithinActuator.h"

namespace kiln::physics {

void installConstraints()
{
    BrickRegistry& bricks = BrickRegistry::instance();
    bricks.add<KeepWithinActuator>();
    bricks.add<KeepAngleActuator>();
    bricks.add<KeepDistanceActuator>();
    bricks.add<HoverActuator>();
}

} // namespace kiln::physics
