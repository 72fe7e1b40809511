#pragma once

namespace kiln {
class Object;
}

namespace kiln::particles {

/// In the order of the Particles actuator's modes.
enum class Order { Start, Stop, Burst, Clear };

/// Does nothing to an object with no Particles. A `count` below 0 leaves a burst's size to the emitter.
void give(Order order, const Object& object, int count);

} // namespace kiln::particles
