#pragma once

#include "core/reflect/Value.h"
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
    StringList leftOut;   ///< Files of the project that seemed unneeded.
    std::string selfTest; ///< What it found, or why there was none.
};

/// The first few of such files, and how to have them shipped.
std::string describeLeftOut(const StringList& paths);

/// Checks a project, gathers all that its game needs, writes that aside, tests it, and puts it in place.
/// It runs the project's code. Faults go to the job's diagnostics, and unless the options ignore them they end it with
/// nothing changed. Qt must have been started.
Result<ExportReport> exportGame(const ExportOptions& options, Importer& importer, const Compilers& compilers,
                                const shipping::Job& job);

/// Writes the player template of the running system.
Result<> packPlayerTemplate(const std::filesystem::path& output, const shipping::Job& job);

} // namespace kiln
