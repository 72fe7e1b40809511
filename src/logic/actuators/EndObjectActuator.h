#pragma once

#include "logic/brick/Linker.h"

namespace kiln::logic {

struct EndObjectActuator {
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<EndObjectActuator>& type)
    {
        type.name("EndObject").doc("Removes its target and all below it, once this tick's actuators have run.");
    }

    void act(BrickCall&, const Subject& subject) const { subject.target.world().destroyLater(subject.target); }
};

} // namespace kiln::logic
