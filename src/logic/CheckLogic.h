#pragma once

#include "core/base/Result.h"

#include <string_view>
#include <vector>

// `firstLine` is where the text begins: {"spin.logic", 1} for a whole file. If its line is 0, so is every error's.

namespace kiln {

struct ProjectSettings;

/// The faults that show without a scene, in the order of their lines. Without a project, any action's name passes.
std::vector<Error> checkLogic(std::string_view text, const Location& firstLine,
                              const ProjectSettings* project = nullptr);

/// The canonical spelling, with names, order and comments kept. Fails only on a syntax error.
Result<std::string> formatLogic(std::string_view text, const Location& firstLine);

} // namespace kiln
