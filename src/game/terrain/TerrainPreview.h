#pragma once

#include "core/draw/View.h"
#include "core/world/Column.h"

#include <optional>

namespace kiln {

class World;
struct Heightmap;

/// A service through which a program that shows a scene bears on how its terrains are drawn.
struct TerrainPreview {
    explicit TerrainPreview(World& /*world*/) {}

    /// Needs detail near it, as the scene's cameras do.
    std::optional<View> viewer;

    /// A stroke that is under way. `draft` is drawn in place of this object's file.
    Slot sculpted = noSlot;
    std::shared_ptr<const Heightmap> draft;
};

} // namespace kiln
