#pragma once

#include "core/reflect/FieldKey.h"
#include "core/reflect/TypeInfo.h"

#include <QVariant>

namespace kiln {

class Object;

/// Vectors become QVector2D and its like. A colour, which is linear, becomes a QColor.
QVariant toVariant(const Value& value, FieldHint hint = FieldHint::None);

/// A flag, a number or a text, whichever it is.
std::optional<Value> toPlainValue(const QVariant& variant);

/// "score" is a property, and "Light.color" a field.
FieldKey keyNamed(const QString& name);

/// A property or a field. It is invalid if the object has none such.
QVariant readVariant(Object object, FieldKey key);

/// What to write to a property or a field that the object has. Fails, with a sentence, if it does not fit.
Result<Value> valueToWrite(Object object, FieldKey key, const QVariant& variant);

} // namespace kiln
