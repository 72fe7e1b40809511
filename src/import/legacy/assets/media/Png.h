#pragma once

#include "core/assets/Image.h"

#include <string>

namespace kiln::legacy::assets {

/// The content of a PNG file.
std::string pngOf(const Image& image);

} // namespace kiln::legacy::assets
