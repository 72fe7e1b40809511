#pragma once

#include "core/base/Result.h"

#include <vector>

namespace kiln {

/// The GLSL of one file, with all that it includes in place.
struct ShaderSource {
    /// Lines of `text` that follow each other in one file.
    struct Run {
        int firstLine = 1;
        Location origin; ///< Of the first line.

        bool operator==(const Run&) const = default;
    };

    std::string file; ///< For messages. Empty if the material does not give this stage.
    std::string text;
    std::vector<Run> runs; ///< In order. Before the first, a line of `text` is that line of `file`.

    explicit operator bool() const { return !file.empty(); }
    bool operator==(const ShaderSource&) const = default;

    /// Where the user wrote a line of `text`. Drivers cannot be asked: some lose the file number of a `#line`.
    Location locate(int line) const;
};

} // namespace kiln
