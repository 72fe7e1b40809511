#pragma once

#include "gui/editor/code/CodeKind.h"
#include "gui/editor/code/complete/Suggestion.h"

namespace kiln {

/// The text's own names, and what words.txt has for shaders and QML.
Suggestions suggestWords(CodeKind kind, const QString& text, int position);

} // namespace kiln
