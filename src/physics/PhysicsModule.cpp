#include "physics/PhysicsModule.h"

#include "game/SystemRegistry.h"
#include "logic/BrickRegistry.h"
#include "physics/bodies/Body.h"
#include "physics/bodies/Gravity.h"
#include "physics/bodies/PhysicsSystem.h"
#include "physics/bodies/Solver.h"
#include "physics/bricks/BodyBricks.h"
#include "physics/cameras/Cameras.h"
#include "physics/characters/Characters.h"
#include "physics/constraints/ConstraintBricks.h"
#include "physics/debug/ColliderDrawing.h"
#include "physics/debug/Colliders.h"
#include "physics/joints/Joint.h"
#include "physics/joints/JointSystem.h"
#include "physics/navigation/NavigationModule.h"
#include "physics/pointer/MouseOverSensor.h"
#include "physics/vehicles/Vehicles.h"

namespace kiln {

void installPhysicsModule()
{
    ComponentRegistry::instance().add<Body>();
    ComponentRegistry::instance().add<Gravity>();
    ComponentRegistry::instance().add<Solver>();
    addBodyBricks();
    // First in its phase, so that the systems below find the colliders up to date.
    SystemRegistry::instance().add<PhysicsSystem>(Phase::Physics);
    installCharacters();
    installVehicles();
    installCameras();

    ComponentRegistry::instance().add<Joint>();
    SystemRegistry::instance().add<physics::JointSystem>(Phase::Physics);
    physics::installConstraints();
    navigation::installNavigation();
    BrickRegistry::instance().add<physics::MouseOverSensor>();
    ComponentRegistry::instance().add<Colliders>();
    SystemRegistry::instance().add<physics::ColliderDrawing>(Phase::Physics);
}

} // namespace kiln
