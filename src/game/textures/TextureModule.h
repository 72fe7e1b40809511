#pragma once

namespace kiln {

class TextureLibrary;
class World;

/// Registers the bricks that work on .texture files, and the system that saves what they did.
void installTextureModule();

/// Lets a World's bricks and scripts reach a library, which must last for as long as they run.
void serveTextures(World& world, TextureLibrary& library);

} // namespace kiln
