#pragma once

#include "core/base/Result.h"
#include "import/legacy/ImportReport.h"

#include <filesystem>

namespace kiln::legacy {

/// Turns a game of the Blender Game Engine into a project in `folder`, which must be new or empty. It runs none of the
/// game's scripts, and on failure leaves nothing behind. All modules must be installed.
Result<ImportReport> importGame(const std::filesystem::path& file, const std::filesystem::path& folder);

} // namespace kiln::legacy
