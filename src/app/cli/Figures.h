#pragma once

#include <string>
#include <vector>

namespace kiln {

/// What a benchmark has measured, by name.
using Figures = std::vector<std::pair<std::string, double>>;

/// One line.
std::string describe(std::string_view workload, const Figures& figures, bool json);

} // namespace kiln
