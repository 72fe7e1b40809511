#pragma once

#include "core/graph/SocketType.h"
#include "core/reflect/TypeInfo.h"

#include <span>

namespace kiln {

class NodeCode;

/// An input or an output of a node.
struct NodeSocket {
    /// Its name and doc and, for an input, the default, range and hint of the value that it has while not linked.
    FieldInfo field;
    SocketType type = SocketType::Float;
    /// What an input stands for while it has neither a link nor a value of its own, in words: "UV", "material".
    /// If this is empty, the field's default does.
    std::string fallback;
    bool linkOnly = false; ///< An editor offers no value for it.
    /// The GLSL of an output, or of an input's fallback. See NodeCode for the notation.
    std::string pattern;

    Name name() const { return field.name; }
};

/// The one description of a kind of node, from which files, the editor, the generator and the manual are made.
struct NodeKind {
    Name name; ///< As files spell it.
    std::string title;
    std::string category;
    std::string doc;
    std::vector<NodeSocket> inputs; ///< Those of a custom node come from its code: ask socketsOf().
    std::vector<NodeSocket> outputs;
    /// Settings that cannot be linked. The only one of type Raw is a ramp's `stops`: see RampStop.
    std::vector<FieldInfo> options;
    bool perPixel = false;   ///< It cannot lead to the vertex offset.
    bool hasUniform = false; ///< It becomes a uniform, named after its label or else its id.
    /// For what the outputs' patterns cannot say.
    std::function<void(NodeCode&)> generate;

    static constexpr std::string_view outputName = "output";
    static constexpr std::string_view customName = "custom";
    bool isOutput() const { return name.text() == outputName; }
    bool isCustom() const { return name.text() == customName; }

    const FieldInfo* findOption(Name option) const;
};

/// Category by category, in the order of menus and of the manual.
std::span<const NodeKind> nodeKinds();
const NodeKind* findNodeKind(Name name);

const NodeSocket* findSocket(std::span<const NodeSocket> sockets, Name name);
StringList socketNames(std::span<const NodeSocket> sockets);

} // namespace kiln
