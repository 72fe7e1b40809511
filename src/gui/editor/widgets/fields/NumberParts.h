#pragma once

#include "core/reflect/Value.h"
#include "gui/editor/QtText.h"
#include "gui/editor/widgets/fields/NumberField.h"

// A number or a vector as a row of NumberFields.

namespace kiln {

/// A number has one part, and a vector has one for each axis.
std::vector<double> partsOf(const Value& value);
Value withPart(const Value& value, int part, double number);

/// `Field` has the limits, the slider and the unit of a FieldInfo.
template <class Field> NumberField::Format formatOf(const Field& field, Value::Type type)
{
    NumberField::Format format;
    format.whole = type == Value::Type::Int;
    if (format.whole) {
        format.max = std::numeric_limits<int>::max();
        format.min = -format.max;
    }
    format.min = field.min.value_or(format.min);
    format.max = field.max.value_or(format.max);
    format.slider = field.slider;
    format.angle = field.unit == "deg";
    format.unit = format.angle ? QStringLiteral("°") : toQt(field.unit);
    return format;
}

} // namespace kiln
