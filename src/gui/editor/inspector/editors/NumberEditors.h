#pragma once

#include "gui/editor/inspector/editors/FieldEditor.h"

// The editors that are dragged.

namespace kiln {

/// For a number or a vector.
FieldEditor* makeNumberEditor(const Binding& binding);
/// A swatch that opens a picker.
FieldEditor* makeColorEditor(const Binding& binding);
/// A dial for a light's rotation.
FieldEditor* makeDirectionEditor(const Binding& binding);

} // namespace kiln
