#pragma once

#include "tools/shop/format/Package.h"

#include <filesystem>

namespace kiln::shop {

/// A package as its author's folder has it, made ready for the folder that it is installed in.
struct SourceFolder {
    Manifest manifest;
    Files files;

    /// Leaves out hidden files and those of a project. Where the files name each other, the paths are rewritten to
    /// lead into packages/NAME. Fails if one needs a file that neither the package nor a dependency can have.
    static Result<SourceFolder> read(const std::filesystem::path& folder);

    /// Of `archive`, which holds these files. Its paths in the shop are left to the caller.
    Entry entryFor(std::string_view archive) const;
};

} // namespace kiln::shop
