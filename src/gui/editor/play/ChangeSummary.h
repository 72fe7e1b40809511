#pragma once

#include "core/scene/Edit.h"

#include <QString>

namespace kiln {

class Document;

/// What some edits would do to a document, in one line of plain text: "Player: position, lives; Gem: deleted".
/// Edits to an object that later ones take back are left out.
QString summarizeChanges(const Document& document, const Edits& edits);

} // namespace kiln
