#pragma once

#include "core/base/Diagnostics.h"

#include <atomic>
#include <filesystem>

namespace kiln::shipping {

/// What all steps of one export share.
struct Job {
    Diagnostics& diagnostics;
    const std::atomic<bool>& cancelled;
    std::function<void(const std::string& step)> tell;
    std::filesystem::path work; ///< A temporary folder, which lasts until the export is in place.
};

} // namespace kiln::shipping
