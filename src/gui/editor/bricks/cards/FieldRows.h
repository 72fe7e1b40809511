#pragma once

#include "gui/editor/canvas/CanvasItems.h"
#include "logic/model/BrickGraph.h"

// The rows of one piece's card. A field's row has the field's name as its key.

namespace kiln {

// The keys of the other rows, which no field can have.
inline constexpr const char* moreFieldsRow = "+more";
inline constexpr const char* controllerTypeRow = "+type";
inline constexpr const char* formulaRow = "+formula";
inline constexpr const char* propertyValueRow = "+value";
inline constexpr const char* unfoldRow = "+unfold";

/// Only the fields that the text gives or, if it gives none, the first. A button offers the rest.
std::vector<CanvasRow> fieldRowsOf(const logic::Piece& piece);

/// Whether a row shows logic text, to be parsed when it is edited, and not a value.
bool showsExpression(const logic::Piece& piece, const std::string& row);

/// The logic text of a row's value, or of its default.
std::string expressionOf(const logic::Piece& piece, const std::string& row);

} // namespace kiln
