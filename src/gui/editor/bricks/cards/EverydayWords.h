#pragma once

#include "logic/BrickKind.h"

#include <span>
#include <string_view>

namespace kiln {

/// What someone who does not know a brick's name may search for.
struct EverydayWords {
    BrickKind kind;
    std::string_view brick;
    std::string_view words; ///< With spaces between them.

    static std::span<const EverydayWords> all();
};

} // namespace kiln
