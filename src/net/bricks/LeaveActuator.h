#pragma once

#include "net/bricks/SessionBrick.h"

namespace kiln::net {

class LeaveActuator : public SessionBrick {
public:
    static constexpr bool lasting = false;
    static logic::Reach reach() { return logic::Reach::Personal; }

    static void describe(TypeBuilder<LeaveActuator>& type)
    {
        type.name("Leave").doc(
            "Leaves a [shared game](multiplayer.md) for the menu. A host's leaving ends it for all.");
    }

    void link(logic::Linker& linker) { findSession(linker); }

    void act(logic::BrickCall& /*call*/, const logic::Subject& /*subject*/) const { session().leave(); }
};

} // namespace kiln::net
