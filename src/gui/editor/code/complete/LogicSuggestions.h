#pragma once

#include "gui/editor/code/complete/Suggestion.h"

namespace kiln {

class Workspace;

/// Suggests bricks, their fields and values, and the names of the text and the scene, as far as they fit the place.
Suggester logicSuggester(const Workspace& workspace);

} // namespace kiln
