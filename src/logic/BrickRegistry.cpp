#include "logic/BrickRegistry.h"

#include "core/base/Text.h"
#include "logic/actuators/EndObjectActuator.h"
#include "logic/actuators/MessageActuator.h"
#include "logic/actuators/MotionActuator.h"
#include "logic/actuators/PropertyActuator.h"
#include "logic/actuators/StateActuator.h"
#include "logic/controllers/ExpressionController.h"
#include "logic/controllers/Gates.h"
#include "logic/sensors/AlwaysSensor.h"
#include "logic/sensors/DelaySensor.h"
#include "logic/sensors/ExpressionSensor.h"
#include "logic/sensors/KeyboardSensor.h"
#include "logic/sensors/MessageSensor.h"
#include "logic/sensors/PropertySensor.h"

namespace kiln {

BrickRegistry::BrickRegistry()
{
    using namespace logic;

    add<AlwaysSensor>();
    add<DelaySensor>();
    add<ExpressionSensor>();
    add<KeyboardSensor>();
    add<MessageSensor>();
    add<PropertySensor>();

    add<AndGate>();
    add<NandGate>();
    add<OrGate>();
    add<NorGate>();
    add<XorGate>();
    add<XnorGate>();
    add<ExpressionController>();

    add<EndObjectActuator>();
    add<MessageActuator>();
    add<MotionActuator>();
    add<PropertyActuator>();
    add<StateActuator>();
}

BrickRegistry& BrickRegistry::instance()
{
    static BrickRegistry registry;
    return registry;
}

Result<const BrickType*> BrickRegistry::find(BrickKind kind, const std::string& name) const
{
    const auto isNamed = [&name](const BrickType& brick) { return brick.type->name.text() == name; };
    for (const BrickType& brick : m_all) {
        if (brick.kind == kind && isNamed(brick))
            return &brick;
    }
    const std::string missing = concat("there is no ", nameOf(kind), " '", name, "'");
    if (const auto other = std::ranges::find_if(m_all, isNamed); other != m_all.end())
        return Error{{}, concat(missing, "; ", name, " is one of the ", nameOf(other->kind), "s")};

    StringList names;
    for (const BrickType& brick : m_all) {
        if (brick.kind == kind)
            names.push_back(brick.type->name.text());
    }
    return Error{{}, missing + didYouMean(name, names)};
}

} // namespace kiln
