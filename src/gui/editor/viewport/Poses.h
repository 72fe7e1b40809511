#pragma once

#include "core/scene/Scene.h"

namespace kiln {

class Workspace;

/// The selected objects and those above them, placed where the viewport shows them: in play, as the game has them.
Scene posesOfSelection(Workspace& workspace);

} // namespace kiln
