#pragma once

#include "core/base/Result.h"
#include "core/reflect/Value.h"

#include <atomic>
#include <chrono>
#include <filesystem>

// Running other programs, such as compilers. Any thread may.

namespace kiln {

/// Empty if there is no such program on the PATH.
std::filesystem::path findProgram(const std::string& name);

struct ProgramRun {
    static constexpr std::size_t mostKept = 1 << 20;

    int status = 0;
    std::string output; ///< Standard output and standard error together, up to `mostKept` bytes.
};

/// `words` are a program's path and its arguments; no shell sees them. Fails if it cannot be started, crashes, or is
/// ended for taking too long. That error has no location, and follows the program's name: "crashed (Aborted)".
/// It is also ended once `cancelled` is set.
Result<ProgramRun> runProgram(StringList words, std::chrono::seconds patience,
                              const std::atomic<bool>* cancelled = nullptr);

} // namespace kiln
