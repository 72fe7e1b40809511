#pragma once

#include "core/scene/Record.h"
#include "import/legacy/scenes/Unit.h"

namespace kiln::legacy {

struct Job;

/// The object that holds a scene's world, its gravity and its exit key.
Record settingsOf(Job& job, const Unit& unit);

} // namespace kiln::legacy
