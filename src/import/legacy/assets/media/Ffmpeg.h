#pragma once

#include "core/base/Result.h"

// Conversions by the program ffmpeg, if it is installed. The errors have no location.

namespace kiln::legacy::assets {

/// A sound, or that of a film, as Ogg Vorbis.
Result<std::string> convertToOgg(std::string_view bytes);
/// An image, or the first frame of a film, as PNG.
Result<std::string> convertToPng(std::string_view bytes);

} // namespace kiln::legacy::assets
