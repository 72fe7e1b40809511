#pragma once

#include "gui/editor/code/CodeKind.h"

class QTextDocument;

namespace kiln {

/// Colours a document from now on.
void highlight(QTextDocument& document, CodeKind kind);

} // namespace kiln
