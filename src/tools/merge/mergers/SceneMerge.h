#pragma once

#include "core/scene/Scene.h"

namespace kiln::merging {

/// By object and field. The result has a note for each conflict: see MergeConflict.h.
Scene mergeScenes(const Scene& base, const Scene& ours, const Scene& theirs);

} // namespace kiln::merging
