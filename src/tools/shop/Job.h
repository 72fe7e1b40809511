#pragma once

#include "core/base/Result.h"

#include <chrono>
#include <functional>

namespace kiln::shop {

/// How slow work is watched and stopped. Both functions are called on the thread that does the work.
struct Job {
    /// `share` is from 0 to 1, or negative if it is unknown.
    std::function<void(const std::string& step, double share)> tell = [](const std::string&, double) {};
    std::function<bool()> isCancelled = [] { return false; };
    /// How long a server may be silent.
    std::chrono::seconds patience{30};
};

inline Error cancellation()
{
    return {{}, "cancelled; nothing was changed"};
}

} // namespace kiln::shop
