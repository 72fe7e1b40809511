#pragma once

#include "gui/editor/inspector/Binding.h"

class QWidget;

// Values whose names and types the user chooses: an object's properties and a material's uniforms.

namespace kiln {

class FieldRow;

/// `binding` needs only its workspace, source and key. The row's menu changes the type or removes the value.
FieldRow* makeNamedValueRow(Binding binding, Value::Type type);

/// A name, a type and a button that adds such a value. `binding` needs only its workspace, source and key's group.
QWidget* makeNamedValueAdder(const Binding& binding);

} // namespace kiln
