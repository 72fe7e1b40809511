#include "core/world/ActiveCamera.h"

#include "core/components/Camera.h"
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
    const Column<Camera>& cameras = world.column<Camera>();
    const auto priorityOf = [&cameras](Slot slot) { return cameras.read(slot).priority; };
    std::vector<Slot> best;
    for (const Slot slot : cameras.owners()) {
        if (world.isAsleep(slot) || (!best.empty() && priorityOf(slot) < priorityOf(best.front())))
            continue;
        if (!best.empty() && priorityOf(slot) > priorityOf(best.front()))
            best.clear();
        best.push_back(slot);
    }
    return firstAwake(world, best);
}

} // namespace kiln
