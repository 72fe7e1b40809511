#pragma once

#include <optional>
#include <string>

namespace kiln {

class Diagnostics;

/// The surface shader that a .graph file stands for, or nothing after reporting why. The path may begin with "kiln:".
std::optional<std::string> shaderOfGraph(const std::string& path, Diagnostics& diagnostics);

} // namespace kiln
