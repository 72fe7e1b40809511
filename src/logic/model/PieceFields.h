#pragma once

#include "core/reflect/TypeInfo.h"
#include "logic/model/BrickGraph.h"

namespace kiln::logic {

/// Null unless the piece is a brick that this program knows now. A test is an Expression sensor.
const TypeInfo* descriptionOf(const Piece& piece);

/// The brick's own fields, then the sensor options, then `target`.
std::vector<const FieldInfo*> fieldsOf(const Piece& piece);
const FieldInfo* findFieldOf(const Piece& piece, std::string_view name);

/// Null if the text leaves the field out.
const Term* findArgument(const Piece& piece, std::string_view field);
/// Empty unless the field is given as a text in quotes.
std::optional<std::string> textArgument(const Piece& piece, std::string_view field);
/// Given nothing, leaves the field out. A test becomes an Expression sensor where it needs to.
void setArgument(Piece& piece, std::string_view field, std::optional<Term> value);

/// The value of a term that is spelt out, such as `-2` or `[0, 1, 0]`, and not worked out.
std::optional<Value> plainValueOf(const Term& term);
Term termFor(const Value& value);
/// The error has no location.
Result<Term> parseExpression(std::string_view text);

/// A new brick, with a value for each field that it cannot do without, where any will serve.
Piece starterBrick(PieceKind kind, const std::string& type);

} // namespace kiln::logic
