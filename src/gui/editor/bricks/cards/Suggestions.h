#pragma once

#include "core/reflect/TypeInfo.h"
#include "logic/model/BrickGraph.h"

// What the picker of a field lists: keys, objects, properties, tags, states and the like.

namespace kiln {

class BrickDocument;

bool hasSuggestions(const logic::Piece& piece, const FieldInfo& field);

/// Expressions for a field that takes an object, and plain texts for any other.
StringList suggestionsFor(const logic::Piece& piece, const FieldInfo& field, const BrickDocument& document);

} // namespace kiln
