#pragma once

#include "core/scene/Edit.h"

namespace kiln::git {

/// The edits that give an object of `now` the values and the place that it has in `then`.
///
/// One that was deleted comes back with its deleted parents and children. One that `then` lacks is removed, but
/// older objects that were moved below it stay.
Edits restoreObject(const Scene& now, const Scene& then, ObjectId id);

} // namespace kiln::git
