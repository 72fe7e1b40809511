#pragma once

#include "core/base/Name.h"
#include "core/reflect/Value.h"

#include <string_view>

namespace kiln {

/// What the user of a logic set needs to know of it, as its comments and `property` lines tell.
struct LogicSummary {
    struct Parameter {
        Name name;
        Value defaultValue;
        std::string doc; ///< The comment above it, or else the one beside it.

        bool operator==(const Parameter&) const = default;
    };

    std::string doc; ///< The comment at the top, if a blank line follows it.
    /// In the order of the text. Timers, game-wide properties and names that start with '_' are the text's own affair.
    std::vector<Parameter> parameters;

    /// Empty for a text with a syntax error.
    static LogicSummary of(std::string_view text);

    bool operator==(const LogicSummary&) const = default;
};

} // namespace kiln
