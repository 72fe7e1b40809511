#include "logic/BrickRegistry.h"
#include "logic/controllers/ExpressionController.h"
#include "logic/controllers/Gates.h"

namespace kiln::logic {

void addControllers(BrickRegistry& registry)
{
    registry.add<AndGate>();
    registry.add<NandGate>();
    registry.add<OrGate>();
    registry.add<NorGate>();
    registry.add<XorGate>();
    registry.add<XnorGate>();
    registry.add<ExpressionController>();
}

} // namespace kiln::logic
