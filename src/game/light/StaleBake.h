#pragma once

#include "core/base/Result.h"

namespace kiln {

class Stage;

/// A fault at the scene's Lightmap if its bake was made of another scene than the stage now shows. It goes by the last
/// extract(), by which all must have loaded. It reads every static mesh and its textures.
std::optional<Error> findStaleBake(Stage& stage);

} // namespace kiln
