#pragma once

#include "core/system/System.h"
#include "tools/export/Shipment.h"

namespace kiln {
struct ExportNote;
struct Project;
} // namespace kiln

namespace kiln::shipping {

struct Job;

/// Makes a player and its game into what a system expects: with an icon, a desktop entry or a bundle, a page to read,
/// and the note that marks an export. It reports the names of files that the system would refuse.
Shipment wrapFor(os::Platform platform, Shipment contents, const Project& project, ExportNote note, bool isServer,
                 const Job& job);

} // namespace kiln::shipping
