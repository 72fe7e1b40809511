#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace kiln {

/// The user's own copy of the sample game, made in their data folder on first use.
Result<std::filesystem::path> sampleProject();

} // namespace kiln
