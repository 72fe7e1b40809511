#pragma once

#include <string>
#include <string_view>

namespace kiln {

// For comparing the names of files that have come from another system. A name that is not UTF-8 stays as it is.

/// With each accent and its letter as one character. A Mac may store them apart, and they look the same.
std::string composedName(std::string_view name);
/// Composed, and the same for every letter case.
std::string foldedName(std::string_view name);

} // namespace kiln
