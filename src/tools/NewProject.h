#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

#include <filesystem>

namespace kiln {

inline constexpr const char* defaultTemplate = "starter";

/// In alphabetical order.
StringList templateNames();

/// Copies a template into a folder that is new or empty, and gives the game the folder's name.
/// On failure nothing is left behind.
Result<> createProject(const std::filesystem::path& folder, const std::string& templateName);

} // namespace kiln
