#pragma once

#include <string>
#include <string_view>

namespace kiln {

/// A TOML string on one line. Bytes that are not UTF-8 become U+FFFD, so the result always parses.
std::string tomlString(std::string_view text);

/// A multi-line literal string if the text has lines and that form can hold it; otherwise as tomlString().
std::string tomlBlock(std::string_view text);

/// A key, quoted only if it must be.
std::string tomlKey(std::string_view key);

/// A float that does not read back as an integer.
std::string tomlFloat(double number);

} // namespace kiln
