#include "game/GameModule.h"

#include "core/blender/BlendConverter.h"
#include "game/animation/AnimationModule.h"
#include "game/bricks/SceneBricks.h"
#include "game/filters/FilterModule.h"
#include "game/particles/ParticlesModule.h"
#include "game/textures/TextureModule.h"
#include "logic/BrickRegistry.h"

namespace kiln {

void installGameModule()
{
    logic::addSceneBricks(BrickRegistry::instance());
    animation::install();
    installFilters();
    particles::install();
    installTextureModule();
    installBlendConverter();
}

} // namespace kiln
