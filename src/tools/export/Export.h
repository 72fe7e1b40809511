#pragma once

#include "tools/export/Job.h"
#include "tools/export/Shipment.h"

namespace kiln {

class Importer;
struct Compilers;
struct ExportOptions;

struct ExportReport {
    std::filesystem::path output;
    shipping::Shipment::Sizes sizes;
    std::optional<std::uintmax_t> archiveSize;
    std::string selfTest; ///< What it found, or why there was none.
};

/// Checks a project, gathers all that its game needs, writes that aside, tests it, and puts it in place.
/// It runs the project's code. Faults go to the job's diagnostics, and unless the options ignore them they end it with
/// nothing changed. Qt must have been started.
Result<ExportReport> exportGame(const ExportOptions& options, Importer& importer, const Compilers& compilers,
                                const shipping::Job& job);

/// Writes the player template of the running system.
Result<> packPlayerTemplate(const std::filesystem::path& output, const shipping::Job& job);

} // namespace kiln
