#pragma once

#include "core/reflect/Value.h"

#include <filesystem>

// These change no file of the user's, and run none. The writing ones return what they wrote, modules first.

namespace kiln {

class Diagnostics;
class ProjectFiles;

/// Writes each module that the logic of a project's scenes and prefabs names and that is missing. For each language in
/// use, it writes the build files that are missing, and renews typings/.
StringList createModules(const std::filesystem::path& path, Diagnostics& diagnostics);

/// The paths at which createModule() would write the modules that one logic text names and that are missing.
StringList missingModules(const ProjectFiles& files, std::string_view logic);
StringList createModule(const ProjectFiles& files, std::string_view logic, const std::string& path,
                        Diagnostics& diagnostics);

/// Writes a new script or plugin, with the build files of its language.
StringList createCode(const ProjectFiles& files, const std::string& path, const std::string& text,
                      Diagnostics& diagnostics);

} // namespace kiln
