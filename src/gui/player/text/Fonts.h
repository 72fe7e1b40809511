#pragma once

#include "core/base/Result.h"

#include <QString>

#include <filesystem>

namespace kiln {

class Diagnostics;
class ProjectFiles;

/// Makes a font file known to Qt, for the rest of the process.
Result<QString> familyOfFont(const std::filesystem::path& file);

/// Does that for all in a project's folder `fonts`.
void addProjectFonts(const ProjectFiles& files, Diagnostics& diagnostics);

} // namespace kiln
