#pragma once

#include "core/assets/Image.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy::assets {

/// The pixels of an Image that has only a size and a pattern: one colour, or one of two test grids.
Image generatedImage(Struct image);

} // namespace kiln::legacy::assets
