#pragma once

#include "core/base/Diagnostics.h"

#include <optional>

namespace kiln {

class ProjectFiles;

/// Python, Qt and compilers read source files themselves, and know nothing of Git's marks or of UTF-16. This looks for
/// such a cause of a fault that one of them has found.
std::optional<Diagnostic> findCauseInSource(const Location& fault, const ProjectFiles& files);

bool isSourceFile(std::string_view path);

} // namespace kiln
