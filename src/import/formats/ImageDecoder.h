#pragma once

#include "core/assets/Image.h"
#include "core/base/Result.h"

#include <string_view>

namespace kiln {

/// Tells the format from the bytes. An error has no location.
Result<Image> decodeImage(std::string_view bytes);

} // namespace kiln
