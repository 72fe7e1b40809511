#pragma once

namespace kiln::physics {

/// Registers the actuators that hold an object to a rule.
void installConstraints();

} // namespace kiln::physics
