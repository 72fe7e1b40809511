#pragma once

namespace kiln {

class World;

/// Moves each object by its Velocity, unless it is asleep, is carried, or has a body that falls.
void drift(World& world, float seconds);

} // namespace kiln
