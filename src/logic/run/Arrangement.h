#pragma once

#include "logic/run/Roster.h"

namespace kiln {
class World;
}

namespace kiln::logic {

/// A brick runs for all the objects of one Cohort at a time, but a scene's objects come in any order. This lays the
/// transforms and properties of each cohort's objects side by side, so that a brick reads memory straight through.
/// It does so only if `started` is most of the World, as when a scene has loaded, and so costs no tick much.
void arrangeByCohort(World& world, std::span<const Seat> started);

} // namespace kiln::logic
