#include "core/world/ActiveCamera.h"

#include "core/world/ScreenLayout.h"
#include "core/world/World.h"

#include <algorithm>

namespace kiln {

Slot firstAwake(const World& world, std::span<const Slot> slots)
{
    std::vector<Slot> awake;
    std::ranges::copy_if(slots, std::back_inserter(awake), [&world](Slot slot) { return !world.isAsleep(slot); });
    if (awake.size() < 2)
        return awake.empty() ? noSlot : awake.front();
    std::ranges::sort(awake);
    Slot slot = world.first();
    while (!std::ranges::binary_search(awake, slot))
        slot = world.next(slot);
    return slot;
}

Slot findActiveCamera(const World& world)
{
    return ScreenLayout(world).mainCamera();
}

} // namespace kiln
