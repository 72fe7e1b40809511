#pragma once

#include "core/base/Name.h"

#include <memory>

namespace kiln {

class Stage;
struct Image;

/// Blocks until a .texture file and all that it reads have loaded. It is in the stage's DrawList for as long as the
/// stand-in is held. Null after a fault, which has been reported.
std::shared_ptr<const Image> loadTexture(Stage& stage, Name path);

} // namespace kiln
