#pragma once

#include "gui/editor/inspector/editors/FieldEditor.h"

namespace kiln {

/// For the name of an object or a property. It lists those of the scene, and any other can be typed.
FieldEditor* makeNameEditor(const Binding& binding);

} // namespace kiln
