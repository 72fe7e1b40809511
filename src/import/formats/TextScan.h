#pragma once

#include "core/base/Text.h"

#include <optional>
#include <string>
#include <string_view>

// For the text that models hold, which may be in any encoding or none.

namespace kiln {

/// Removes and returns the first line, without its "\n".
std::string_view takeLine(std::string_view& text);

/// Removes and returns the first word if it is a finite number. A leading "+" is allowed.
std::optional<double> takeNumber(std::string_view& text);

/// The line, from 1, on which the text ends. A final "\n" starts no new line.
int lastLine(std::string_view text);

/// One line of valid UTF-8, of a length that suits a name or a message. Other bytes are read as Latin-1.
std::string printable(std::string_view text);

} // namespace kiln
