#pragma once

#include "logic/brick/Brick.h"

namespace kiln::logic {

/// The reading of anything that a player holds down. `again` tells of a new press or release that the value hides.
inline Reading readingOfPress(const Probe& probe, bool isDown, bool wasDown, bool again = false)
{
    if (again)
        return {isDown, Reading::Trigger::Always};
    // The press that led to a state must not also fire that state's rules.
    const bool wasHeld = probe.restarted && isDown && wasDown;
    return {isDown, wasHeld ? Reading::Trigger::Never : Reading::Trigger::OnChange};
}

} // namespace kiln::logic
