#include "physics/PhysicsModule.h"

#include "game/SystemRegistry.h"
#include "physics/bodies/Body.h"
#include "physics/bodies/Gravity.h"
#include "physics/bodies/PhysicsSystem.h"
#include "physics/bricks/BodyBricks.h"
#include "physics/cameras/Cameras.h"
#include "physics/characters/Characters.h"
#include "physics/vehicles/Vehicles.h"

namespace kiln {

void installPhysicsModule()
{
    ComponentRegistry::instance().add<Body>();
    ComponentRegistry::instance().add<Gravity>();
    addBodyBricks();
    // First in its phase, so that the systems below find the colliders up to date.
    SystemRegistry::instance().add<PhysicsSystem>(Phase::Physics);
    installCharacters();
    installVehicles();
    installCameras();
}

} // namespace kiln
