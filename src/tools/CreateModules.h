#pragma once

#include "core/reflect/Value.h"

#include <filesystem>

namespace kiln {

class Diagnostics;

/// Writes each module that the logic of a project's scenes and prefabs names and that is missing and, if any is in
/// Python, the stubs in typings/. It changes no module that exists, and runs none. Returns the files that it wrote.
StringList createModules(const std::filesystem::path& path, Diagnostics& diagnostics);

} // namespace kiln
