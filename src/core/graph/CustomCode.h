#pragma once

#include "core/glsl/GlslFunctions.h"
#include "core/graph/Graph.h"

#include <map>

namespace kiln {

/// The GLSL of a custom node. Its last function is the one that the node calls.
class CustomCode {
public:
    explicit CustomCode(std::string_view text);
    static CustomCode of(const GraphNode& node);

    /// Why it cannot be called. The line counts from the start of the code. The rest is for the driver to judge.
    const std::optional<Error>& fault() const { return m_fault; }
    const GlslFunction& function() const { return m_function; }

    /// An input for each `in` and `inout` parameter. The outputs are `result`, then each `out` and `inout` one.
    NodeSockets sockets() const;
    /// A parameter's name, with an underscore after it if a node already has such a key.
    static Name socketFor(const GlslFunction::Parameter& parameter);
    /// The socket that stands for a GLSL type, if any does. Whole numbers and flags flow as numbers.
    static std::optional<SocketType> socketTypeFor(std::string_view glslType);

    /// The functions, structs, macros and variables that it declares outside functions, each once.
    StringList globalNames() const;
    /// Line for line and with its comments.
    std::string renamed(const std::map<std::string, std::string>& names) const;

private:
    std::optional<Error> findFault() const;

    std::string m_text;
    std::vector<GlslToken> m_tokens;
    GlslFunction m_function;
    std::optional<Error> m_fault;
};

} // namespace kiln
