#pragma once

namespace kiln {

/// Registers the Filter actuator, and the system that it needs.
void installFilters();

} // namespace kiln
