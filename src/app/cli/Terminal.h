#pragma once

#include "core/base/Result.h"

namespace kiln {

class Stage;

/// Prints the error and returns the exit status for bad input.
int fail(const Error& error);

/// Loads a stage's assets, with a line of progress if standard error is a terminal.
void loadWithProgress(Stage& stage);

} // namespace kiln
