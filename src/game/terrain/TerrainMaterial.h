#pragma once

#include "game/materials/MaterialLibrary.h"

namespace kiln {

struct Heightmap;
struct Terrain;

/// A pixel for each point, from the south, with the shares of the four layers as its channels.
std::shared_ptr<const Image> paintOf(const Heightmap& map);

/// kiln:terrain.surface with a terrain's layers. `paint` is from paintOf().
MaterialData terrainMaterial(const Terrain& terrain, const std::shared_ptr<const Image>& paint,
                             MaterialLibrary& materials, const MaterialLibrary::KeyLocator& locate);

} // namespace kiln
