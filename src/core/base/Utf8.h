#pragma once

#include <string>
#include <string_view>

namespace kiln {

/// The bytes of the character that `text` starts with, or 0 if it is malformed. `text` must not be empty.
std::size_t utf8Length(std::string_view text);

void appendUtf8(std::string& out, char32_t code);

} // namespace kiln
