#pragma once

#include "core/input/Control.h"
#include "core/input/Key.h"

#include <QString>

namespace kiln {

/// What is printed on a key in the keyboard layout of the moment, such as "Z" for the key W on AZERTY.
/// Where the layout cannot be asked, and for other controls, it is their name in words.
QString labelOf(Control control);

/// The Qt::Key of that place on the keyboard, in the same layout.
int qtKeyOf(Key key);

/// Each gives none for anything but a mouse button.
Key keyOf(Qt::MouseButton button);
Qt::MouseButton buttonOf(Key key);

} // namespace kiln
