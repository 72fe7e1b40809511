#pragma once

namespace kiln::os {

/// Runs on the thread that has crashed, so it must not allocate. It returns whether it knows the cause.
using CrashWitness = bool (*)();

/// Call it once. A crash that the witness knows ends the program; any other goes on to the handlers from before.
void catchCrashes(CrashWitness witness);

/// A stack that has run over has no room for the witness.
void giveThreadASpareStack();

} // namespace kiln::os
