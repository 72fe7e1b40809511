#pragma once

#include <string_view>

namespace kiln {

/// Removes and returns the first word; empty if there is none.
std::string_view takeWord(std::string_view& text);

} // namespace kiln
