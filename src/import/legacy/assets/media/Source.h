#pragma once

#include "core/base/Result.h"
#include "import/legacy/blend/Struct.h"

namespace kiln::legacy::assets {

/// The content of an Image, a bSound or a VFont, whether it is packed or beside the file. The error has no location.
Result<std::string> contentOf(Struct media);

/// What to call its file in the project, without an ending.
std::string stemOf(Struct media);

/// For the report, as in "image 'Wood' (//textures/wood.png)".
std::string titleOf(std::string_view kind, Struct media);

} // namespace kiln::legacy::assets
