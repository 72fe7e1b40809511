#include "game/particles/ParticlesModule.h"

#include "game/SystemRegistry.h"
#include "game/particles/ParticleSystem.h"
#include "game/particles/ParticlesActuator.h"
#include "logic/BrickRegistry.h"

namespace kiln::particles {

void install()
{
    BrickRegistry::instance().add<ParticlesActuator>();
    // Like a sound, an emitter follows its object once physics has moved that.
    SystemRegistry::instance().add<ParticleSystem>(Phase::Audio);
}

} // namespace kiln::particles
