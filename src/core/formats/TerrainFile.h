#pragma once

#include "core/base/Result.h"
#include "core/terrain/Heightmap.h"

#include <string_view>

namespace kiln {

class Diagnostics;

/// Reads the text of a .terrain file, and fails at its first error. Only warnings go to `diagnostics`.
Result<Heightmap> parseTerrain(std::string_view text, const std::string& file, Diagnostics& diagnostics);

/// The canonical text, with heights rounded to millimetres. It keeps the comments and unknown keys of `previous`.
std::string terrainText(const Heightmap& map, std::string_view previous = {});

} // namespace kiln
