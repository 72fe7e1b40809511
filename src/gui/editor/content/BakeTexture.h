#pragma once

#include "core/base/Name.h"
#include "core/base/Result.h"

#include <filesystem>

namespace kiln {

class Workspace;

/// Writes the first picture of a .texture file as a PNG, with the open scene and all unsaved edits.
Result<> bakeTexture(Workspace& workspace, Name texture, const std::filesystem::path& png);

} // namespace kiln
