#pragma once

#include <filesystem>
#include <string_view>

namespace kiln {

/// Where Kiln's programs lie. All else that ships with Kiln is found from there.
const std::filesystem::path& programFolder();

/// Another of Kiln's programs, named without the system's ending.
std::filesystem::path programPath(std::string_view name);

/// A file or folder that ships with Kiln, such as "assets/templates".
std::filesystem::path dataPath(std::string_view name);

/// One of Kiln's libraries, such as "kiln/libkiln-forms.so".
std::filesystem::path libraryPath(std::string_view name);

/// Among the headers for modules and plugins, such as "kiln/module.h".
std::filesystem::path includePath(std::string_view name);

/// For Kiln inside another's program, which is not among Kiln's own. Call it before anything else.
void setProgramFolder(const std::filesystem::path& folder);

} // namespace kiln
