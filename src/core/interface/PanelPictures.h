#pragma once

#include "core/textures/LiveTexture.h"
#include "core/world/Column.h"

#include <map>

namespace kiln {

class World;

/// A service of a World: the textures of its Panels. The Extractor lists them, and whatever runs the interfaces fills
/// in their sources.
struct PanelPictures {
    explicit PanelPictures(World& /*world*/) {}

    std::map<Slot, std::shared_ptr<LiveTexture>> bySlot;
};

} // namespace kiln
