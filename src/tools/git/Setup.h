#pragma once

#include "tools/git/Repository.h"

namespace kiln::git {

inline constexpr const char* ignoreFile = ".gitignore";
inline constexpr const char* attributesFile = ".gitattributes";

/// Whether a project has both files, and has Git use Kiln's merge driver.
bool hasProjectFiles(const std::filesystem::path& folder);
/// Writes them, or adds the lines that they lack. Those go first, so that the user's own still have the last word.
Result<> addProjectFiles(const std::filesystem::path& folder);

/// What Git hands to a shell to have `program` merge a file.
std::string driverCommand(const std::filesystem::path& program);
/// False too if it was registered for a Kiln in another place.
bool hasDriver(const Repository& repository);
Result<> registerDriver(const Repository& repository);

} // namespace kiln::git
