#pragma once

#include "core/project/ProjectFiles.h"
#include "core/reflect/Value.h"

namespace kiln {

/// The files that a path from the command line stands for.
struct ProjectListing {
    ProjectFiles files;
    StringList paths; ///< Relative to `files`, sorted.
    bool isFolder = false;

    /// A file is itself. A folder is all the files below it, except hidden ones and those of other projects and
    /// of exports.
    static Result<ProjectListing> of(const std::filesystem::path& path);
};

} // namespace kiln
