#pragma once

#include "core/reflect/TypeInfo.h"
#include "core/scene/Record.h"

namespace kiln::legacy {

/// To six digits, so that a change of units leaves 60 and not 59.999996.
double rounded(double number);
/// Rounded, within the field's limits, and whole if that needs it. Values other than numbers and vectors stay.
Value fitted(const FieldInfo* field, const Value& value);
/// Sets a component's field to what fits it.
void setField(Record& record, Name component, Name field, const Value& value);

} // namespace kiln::legacy
