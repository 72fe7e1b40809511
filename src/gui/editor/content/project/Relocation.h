#pragma once

#include "core/project/ProjectFiles.h"

#include <vector>

// Moving files between projects.

namespace kiln {

class Document;

/// Whether a path from ProjectFiles::relative() stays inside the project.
bool isInsideProject(const std::string& relativePath);

/// Writes the document's scene into another project, with its paths rewritten to name the same files, and saves its
/// edited materials where they are.
Result<> saveInOtherProject(const Document& document, const ProjectFiles& project, const std::string& scenePath);

/// Copies a file into `folder` and returns the copy. One that needs other files gets a subfolder, in which they lie as
/// they did around it. Equal files that are there already are used again; different ones are never overwritten.
Result<std::filesystem::path> copyWithDependencies(const std::filesystem::path& file,
                                                   const std::vector<std::filesystem::path>& dependencies,
                                                   const std::filesystem::path& folder);

} // namespace kiln
