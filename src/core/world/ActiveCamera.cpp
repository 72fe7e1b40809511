#include "core/world/ActiveCamera.h"

#include "core/world/ScreenLayout.h"
#include "core/world/World.h"

namespace kiln {

Slot firstAwake(const World& world, std::span<const Slot> slots)
{
    Slot first = noSlot;
    for (const Slot slot : slots) {
        if (world.isPresent(slot) && (first == noSlot || world.comesBefore(slot, first)))
            first = slot;
    }
    return first;
}

Slot findActiveCamera(const World& world)
{
    return ScreenLayout(world).mainCamera();
}

} // namespace kiln
