#pragma once

#include <string>

namespace kiln {

/// The manual's reference page, made from the descriptions of the components, settings and bricks.
std::string referenceMarkdown();

} // namespace kiln
