#pragma once

#include "core/base/Result.h"

#include <filesystem>

// Where the user's Blender is. Any thread may ask.

namespace kiln {

/// The one that KILN_BLENDER names, or else the one that the user chose, or else `blender` on the PATH.
/// The error has no location, and says what to do.
Result<std::filesystem::path> findBlender();

/// Empty if the user has chosen none.
std::string chosenBlender();
/// For all of Kiln's programs and all projects. An empty text takes the choice back.
Result<> chooseBlender(const std::string& program);

} // namespace kiln
