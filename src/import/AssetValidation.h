#pragma once

#include "core/assets/Model.h"

// Checks all that the headers of the asset types promise, so that their users need check nothing.
// Errors give the first fault, and have no location.

namespace kiln {

/// The most pixels along either side of an image.
inline constexpr int maxImageSide = 16384;

Result<> validateModel(const Model& model);
Result<> validateImage(const Image& image);

} // namespace kiln
