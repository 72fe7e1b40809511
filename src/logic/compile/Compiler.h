#pragma once

#include "logic/compile/Program.h"

namespace kiln::logic {

class Runtime;

/// Parses a text and links its bricks to `runtime`. Faults are in the result's `errors`, in the order of their lines.
std::unique_ptr<Program> compile(std::string_view text, Runtime& runtime);

} // namespace kiln::logic
