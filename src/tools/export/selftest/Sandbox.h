#pragma once

#include "core/reflect/Value.h"

#include <filesystem>

namespace kiln::shipping {

/// Another view of the disk for one program, through bubblewrap. It guards against mistakes, and not against malice.
struct Sandbox {
    using Paths = std::vector<std::filesystem::path>;

    /// The words to put before the program. None if it cannot be done here.
    StringList command() const;

    // A later list counts before an earlier one.
    Paths hidden; ///< Files and folders, which need not exist.
    Paths readOnly;
    Paths writable;
};

} // namespace kiln::shipping
