#pragma once

#include "core/components/Life.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

struct SleepActuator {
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<SleepActuator>& type)
    {
        type.name("Sleep").doc("Puts its target and all below it to sleep, once this tick's actuators have run.");
    }

    void act(BrickCall&, const Subject& subject) const { subject.target.write<Life>().asleep = true; }
};

} // namespace kiln::logic
