#pragma once

namespace kiln::navigation {

/// Registers the NavMesh component, the Steering actuator and the functions for expressions.
void installNavigation();

} // namespace kiln::navigation
