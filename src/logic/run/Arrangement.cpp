#include "logic/run/Arrangement.h"

#include "core/components/Transform.h"
#include "logic/run/Cohort.h"

namespace kiln::logic {

void arrangeByCohort(World& world, std::span<const Seat> started)
{
    constexpr std::size_t fitInCache = 1000;
    if (started.size() < std::max(fitInCache, world.size() / 2))
        return;
    std::vector<Seat> seats(started.begin(), started.end());
    std::ranges::sort(seats, {}, [](const Seat& seat) { return std::pair(seat.cohort->serial(), seat.row); });
    std::vector<Slot> slots;
    slots.reserve(seats.size());
    for (const Seat& seat : seats)
        slots.push_back(seat.cohort->owner(seat.row).slot());

    world.column<Transform>().arrange(slots);
    for (const Name name : world.propertyNames())
        world.property(name).arrange(slots);
}

} // namespace kiln::logic
