#pragma once

#include "core/world/Column.h"

namespace kiln {

class World;

/// The first of `slots` in scene order that is neither asleep nor another player's, or noSlot.
Slot firstAwake(const World& world, std::span<const Slot> slots);

/// The camera that the game is seen through, or noSlot. See ScreenLayout::mainCamera().
Slot findActiveCamera(const World& world);

} // namespace kiln
