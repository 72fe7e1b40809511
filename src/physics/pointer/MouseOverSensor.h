#pragma once

#include "logic/brick/Linker.h"

namespace kiln {
class Physics;
struct QueryHit;
} // namespace kiln

namespace kiln::physics {

class UnderPointer;

class MouseOverSensor {
public:
    static void describe(TypeBuilder<MouseOverSensor>& type)
    {
        type.name("MouseOver")
            .doc("Is positive while the pointer is over its target's body, or one below it in the tree. A trigger can "
                 "be pointed at, but hides nothing.");
        type.field("any", &MouseOverSensor::m_any).doc("Any body counts, and not only the target's.");
        type.field("with", &MouseOverSensor::m_with).doc("Any body with this tag counts, and no other.");
        type.field("xray", &MouseOverSensor::m_xray).doc("Looks through the bodies that do not count.");
        type.field("retrigger", &MouseOverSensor::m_retriggers).doc("Triggers again when it is over another object.");
    }

    void link(logic::Linker& linker);
    logic::Reading sense(logic::BrickCall& call, const logic::Probe& probe) const;

private:
    const QueryHit* look(logic::BrickCall& call, const logic::Probe& probe) const;

    bool m_any = false;
    logic::Param<std::string> m_with;
    bool m_xray = false;
    bool m_retriggers = false;

    const Physics* m_physics = nullptr;
    UnderPointer* m_underPointer = nullptr;
};

} // namespace kiln::physics
