#pragma once

#include <string>

namespace kiln::legacy {

struct Job;

/// A .clip file suits one object, since it holds that object's values for the axes that have no curve. This gives the
/// manifest's tables for objects that have an action in Blender and need another file for it than the catalog's.
std::string ownActionsOf(Job& job);

} // namespace kiln::legacy
