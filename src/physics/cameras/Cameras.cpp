#include "physics/cameras/Cameras.h"

#include "game/SystemRegistry.h"
#include "logic/BrickRegistry.h"
#include "physics/cameras/CameraActuator.h"
#include "physics/cameras/CameraSystem.h"
#include "physics/cameras/OrbitActuator.h"

namespace kiln {

void installCameras()
{
    BrickRegistry::instance().add<logic::CameraActuator>();
    BrickRegistry::instance().add<logic::OrbitActuator>();
    SystemRegistry::instance().add<CameraSystem>(Phase::Physics);
}

} // namespace kiln
