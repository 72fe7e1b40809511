#pragma once

#include <filesystem>

namespace kiln {

class Diagnostics;

/// Rewrites a file, or those in a folder, in canonical form: scenes, prefabs, materials, logic sets and project.kiln.
/// A file with an error is reported and left as it is, and so is one that is canonical already.
void formatFiles(const std::filesystem::path& path, Diagnostics& diagnostics);

} // namespace kiln
