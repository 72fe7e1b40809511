#include "physics/PhysicsModule.h"

namespace kiln {

void installPhysicsModule() {}

} // namespace kiln
