#pragma once

#include "core/glsl/GlslTokens.h"

#include <set>
#include <span>

namespace kiln {

/// The definition of a function.
struct GlslFunction {
    struct Parameter {
        std::string direction = "in"; ///< Or "out" or "inout".
        std::string type;
        std::string name;
        std::string array; ///< Such as "[3]", or nothing.
    };

    std::string returnType;
    std::string name;
    std::vector<Parameter> parameters;
    int line = 0;
    std::size_t beginToken = 0;
    std::size_t endToken = 0; ///< Past its closing brace, or the end of the text if it has none.
};

/// In the order of the text.
std::vector<GlslFunction> findFunctions(std::span<const GlslToken> tokens);

/// Every word in the function `entry`, and in the functions and macros that it leads to.
std::set<std::string> wordsReachedFrom(std::span<const GlslToken> tokens, const std::string& entry);

} // namespace kiln
