#pragma once

#include "core/base/Result.h"

#include <filesystem>
#include <vector>

namespace kiln {
struct ExportOptions;
}

namespace kiln::shipping {

struct Job;

/// Plays a project and its export alike, with the `hidden` files and folders out of the export's reach, and reports
/// each difference in their states, their last frames and their faults as an error. Returns what was found, in a line.
std::string selfTest(const std::filesystem::path& project, const std::filesystem::path& exported,
                     const std::vector<std::filesystem::path>& hidden, const ExportOptions& options, const Job& job);

} // namespace kiln::shipping
