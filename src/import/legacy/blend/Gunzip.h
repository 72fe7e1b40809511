#pragma once

#include "core/base/Result.h"

#include <string>
#include <string_view>

namespace kiln::legacy {

bool isGzip(std::string_view bytes);
/// Measures the stream before it keeps any of it, so one that exceeds `limit` costs no memory. The error has no
/// location.
Result<std::string> gunzip(std::string_view packed, std::size_t limit);

} // namespace kiln::legacy
