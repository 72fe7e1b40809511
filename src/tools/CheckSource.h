#pragma once

#include "core/base/Diagnostics.h"

namespace kiln {

class ProjectFiles;

/// Python, Qt and compilers read source files themselves, and know nothing of Git's marks or of UTF-16. This puts the
/// cause in front of such a fault. Any other comes back as it is.
Diagnostic withCauseInSource(Diagnostic fault, const ProjectFiles& files);

bool isSourceFile(std::string_view path);

} // namespace kiln
