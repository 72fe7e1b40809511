#pragma once

#include "core/scene/Edit.h"

#include <QString>

namespace kiln {

class Document;

/// One thing that some edits do to a document, as the user would name it. All text is plain.
struct PlayChange {
    QString subject;                ///< An object's label, or a file.
    QString what;                   ///< "Lives", or "deleted".
    QString value;                  ///< What a field ends up as.
    std::vector<std::size_t> edits; ///< The indices of those that make it.
    bool isKept = true;
    bool isOverwritten = false; ///< The user has changed the same value since.

    /// "Player: Lives = 9"
    QString text() const;
};

/// Edits that later ones take back are in none.
std::vector<PlayChange> listChanges(const Document& document, const Edits& edits);

/// In one line: "Player: Position, Lives; Gem: deleted". One alone has its value.
QString summarizeChanges(const std::vector<PlayChange>& changes);

/// Without the changes that are not kept, and the edits that depend on those.
Edits keptEdits(const Document& document, const Edits& edits, const std::vector<PlayChange>& changes);

} // namespace kiln
