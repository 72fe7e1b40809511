#pragma once

#include "core/input/Key.h"

class QKeyEvent;

// What differs between the systems' keyboards.

namespace kiln {

/// The key's place on the keyboard, whatever the layout. None if it has no name, or no keyboard made the event.
Key keyPlaceOf(const QKeyEvent& event);

/// What a key types with no modifier, in the layout of the moment. 0 for nothing, or if the layout cannot be asked.
char32_t characterAt(Key key);

} // namespace kiln
