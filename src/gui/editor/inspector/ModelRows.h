#pragma once

#include "core/assets/CustomProperties.h"
#include "gui/editor/inspector/Binding.h"

// What the inspector shows of an object's model, beside the fields of its Mesh.

namespace kiln {

class FieldRow;

/// The custom properties of an object's model. Good until the next call.
const CustomProperties::List& modelPropertiesOf(Workspace& workspace, ObjectId object);

/// For one of those. Its arrow gives the object the model's value again.
FieldRow* makeModelPropertyRow(Binding binding, const Value& modelValue);

/// Shown while the model is a .blend file. `model` is bound to Mesh.model.
FieldRow* makeEditInBlenderRow(Binding model);

} // namespace kiln
