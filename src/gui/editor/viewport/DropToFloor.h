#pragma once

#include "core/scene/Edit.h"

namespace kiln {

class Workspace;

/// Stands each selected branch on the highest surface that is drawn under it, or else on the ground at z = 0.
/// One that has sunk in by up to half its height rises. The lowest goes first, so that a pile stays a pile.
Edits dropToFloor(Workspace& workspace);

} // namespace kiln
