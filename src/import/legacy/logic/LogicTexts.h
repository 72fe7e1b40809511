#pragma once

#include "core/scene/Record.h"
#include "import/legacy/scenes/Unit.h"

#include <map>

namespace kiln::legacy {

struct Job;

/// The keys of the Logic component, for each object of a scene or a prefab.
std::map<Struct, Record> logicOf(Job& job, const Unit& unit);

} // namespace kiln::legacy
