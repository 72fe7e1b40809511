#pragma once

#include "core/base/Result.h"

#include <filesystem>

namespace kiln {

/// The manual's reference page, made from the descriptions of the components, settings and bricks.
std::string referenceMarkdown();
/// With the types of the project around `path`. Fails if any of those has a fault.
Result<std::string> referenceMarkdown(const std::filesystem::path& path, bool isTrusted);

} // namespace kiln
