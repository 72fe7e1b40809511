#pragma once

#include "logic/brick/Linker.h"

// An old game may have a brick with nothing to work on, which a script finds by its name and completes.
namespace kiln::script {

struct IdleSensor {
    std::string kind;

    static void describe(TypeBuilder<IdleSensor>& type)
    {
        type.name("Idle").doc(
            "Is never positive. It keeps the place of an [imported](bge.md) sensor that had nothing to watch.");
        type.field("kind", &IdleSensor::kind).doc("What that was, such as `Keyboard`.");
    }

    static logic::Reading sense(logic::BrickCall& /*call*/, const logic::Probe& /*probe*/) { return {}; }
};

struct IdleActuator {
    static constexpr bool lasting = false;

    std::string kind;

    static void describe(TypeBuilder<IdleActuator>& type)
    {
        type.name("Idle").doc(
            "Does nothing. It keeps the place of an [imported](bge.md) actuator that had nothing to work on.");
        type.field("kind", &IdleActuator::kind).doc("What that was, such as `AddObject`.");
    }

    static void act(logic::BrickCall& /*call*/, const logic::Subject& /*subject*/) {}
};

} // namespace kiln::script
