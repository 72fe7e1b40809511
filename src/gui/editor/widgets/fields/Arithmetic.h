#pragma once

#include <optional>
#include <string_view>

namespace kiln {

/// The value of numbers joined by + - * / and brackets. A comma is a decimal point, as a point is.
/// Empty for anything else, and for a result that is not finite.
std::optional<double> evaluateArithmetic(std::string_view text);

} // namespace kiln
