#pragma once

#include "gui/editor/inspector/Binding.h"

class QWidget;

// Values whose names and types the user chooses: an object's properties and a material's uniforms.

namespace kiln {

class FieldRow;

/// `binding` needs only its workspace, source and key. The row's menu changes the type or removes the value.
FieldRow* makeNamedValueRow(Binding binding, Value::Type type);

/// As above, for a value that has no effect: it is flagged with the reason, and its button removes it.
FieldRow* makeUnusedValueRow(Binding binding, Value::Type type, const QString& why);

/// A name, a type and a button that adds such a value. `binding` needs only its workspace, source and key's group.
QWidget* makeNamedValueAdder(const Binding& binding);

} // namespace kiln
