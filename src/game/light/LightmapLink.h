#pragma once

#include "core/scene/Edit.h"

namespace kiln {

class Stage;

/// The file that a scene's bake goes to: the one that its Lightmap names, unless that is another scene's, or else a new
/// one beside the scene.
std::string lightmapFileFor(Stage& stage);

/// The edits that have the scene use that file, which are none if it does. Fails if its Lightmap is inside a prefab.
Result<Edits> useLightmap(Stage& stage, const std::string& file);

} // namespace kiln
