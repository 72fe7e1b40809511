#pragma once

#include "core/components/Life.h"
#include "logic/brick/Linker.h"

namespace kiln::logic {

struct WakeActuator {
    static constexpr bool lasting = false;

    static void describe(TypeBuilder<WakeActuator>& type)
    {
        type.name("Wake").doc("Undoes Sleep for its target, whose logic goes on in the next tick.");
    }

    void act(BrickCall&, const Subject& subject) const
    {
        if (subject.target.find<Life>())
            subject.target.write<Life>().asleep = false;
    }
};

} // namespace kiln::logic
