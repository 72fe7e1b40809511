#pragma once

#include <filesystem>

namespace kiln {

class Diagnostics;

/// Rewrites one of Kiln's text files, or those in a folder, in canonical form. A file with an error is reported and
/// left as it is. A package's files are rewritten only if `path` is in that package.
void formatFiles(const std::filesystem::path& path, Diagnostics& diagnostics);

} // namespace kiln
