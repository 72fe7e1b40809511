#pragma once

#include "core/base/Result.h"

namespace kiln {

class Stage;

/// Prints the error and returns the exit status for bad input.
int fail(const Error& error);

/// From now on, a program that is refused memory on any thread says so and exits as for bad input. It does not abort.
void failWhenOutOfMemory();

/// If standard error is a terminal, shows a step, after its `share` from 0 to 1 unless that is negative. The cursor
/// goes back to the start of the line, so that the next step or a message is written over it.
void showProgress(const std::string& step, double share = -1);
void clearProgress();

/// Loads a stage's assets, and shows the progress.
void loadWithProgress(Stage& stage);

} // namespace kiln
