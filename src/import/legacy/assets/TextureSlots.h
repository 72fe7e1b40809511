#pragma once

#include <string>

namespace kiln::legacy {

class Assets;
struct Conversion;

/// Tables for the end of bge.toml: the image in each texture slot of the game's materials. Scripts name slots by
/// number, and their shaders may read images that no model has.
std::string textureSlotTables(Conversion& conversion, Assets& assets);

} // namespace kiln::legacy
