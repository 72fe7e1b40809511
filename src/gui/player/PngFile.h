#pragma once

#include "core/base/Result.h"

#include <filesystem>

class QImage;

namespace kiln {

Result<> writePng(const QImage& image, const std::filesystem::path& file);

} // namespace kiln
