#pragma once

#include "import/legacy/assets/mesh/Polygons.h"

namespace kiln::legacy::assets {

/// Splits the edges whose faces meet at more than `radians`, and with `splitsSharp` those that are marked sharp.
void splitEdges(Polygons& polygons, float radians, bool splitsSharp);

/// For each corner, a number that it shares with those at its vertex that no split edge parts it from.
std::vector<std::uint32_t> fansOf(const Polygons& polygons);

/// A unit vector for each vertex that has a face, and else zero.
Points vertexNormalsOf(const Polygons& polygons, const Points& shape);

/// A unit vector for each corner.
Points normalsOf(const Polygons& polygons, const Points& shape, const std::vector<std::uint32_t>& fans);

} // namespace kiln::legacy::assets
