#pragma once

#include "core/glsl/ShaderSource.h"

#include <functional>

namespace kiln {

class ProjectFiles;

/// Gives the file that `#include "name"` means when it stands in the file `from`. Each file has one spelling.
using IncludeReader = std::function<Result<ShaderSource>(const std::string& name, const std::string& from)>;

/// For an IncludeReader: has `read` try the path beside `from`, and then the one from the project's folder.
Result<ShaderSource> readIncluded(const ProjectFiles& files, const std::string& name, const std::string& from,
                                  const std::function<Result<ShaderSource>(const std::string& path)>& read);

/// Puts each included file in the place of its `#include`, the first time that it is named.
/// A file that cannot be read is a fault, except under an `#if`, where it is left for the driver to judge.
Result<ShaderSource> expandIncludes(const ShaderSource& source, const IncludeReader& read);

} // namespace kiln
