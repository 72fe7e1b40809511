#pragma once

#include <filesystem>

namespace kiln {

/// On Linux, has the player find the libraries and fonts of the export in `root`, whatever the desktop has set up.
void prepareLinuxEnvironment(const std::filesystem::path& root);

} // namespace kiln
