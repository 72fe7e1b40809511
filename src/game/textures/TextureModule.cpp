#include "game/textures/TextureModule.h"

#include "game/SystemRegistry.h"
#include "game/textures/FlipBookActuator.h"
#include "game/textures/PaintActuator.h"
#include "game/textures/TextureSystem.h"
#include "logic/BrickRegistry.h"

namespace kiln {

void installTextureModule()
{
    BrickRegistry::instance().add<logic::FlipBookActuator>();
    BrickRegistry::instance().add<logic::PaintActuator>();
    SystemRegistry::instance().add<TextureSystem>(Phase::Animation);
}

void serveTextures(World& world, TextureLibrary& library)
{
    world.service<TextureSeat>().library = &library;
    world.service<Canvases>().serve([&library](Name path) { return library.canvas(path); });
}

} // namespace kiln
