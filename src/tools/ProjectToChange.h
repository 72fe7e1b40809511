#pragma once

#include "core/project/ProjectFiles.h"

namespace kiln {

/// As Project::filesAround(), for a command that moves or adds files. It fails if the project's settings cannot be
/// read, since a newer Kiln may name files in ways that this one would leave behind.
Result<ProjectFiles> projectToChange(const std::filesystem::path& path);

} // namespace kiln
