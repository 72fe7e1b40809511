#pragma once

#include "core/graph/Graph.h"
#include "core/graph/code/FunctionWriter.h"

#include <unordered_map>

namespace kiln {

class ShaderDraft;

/// One function of a surface shader while it is being generated.
struct StageDraft {
    bool isVertex = false;
    FunctionWriter writer;
    std::unordered_map<Name, std::unordered_map<Name, GlslTerm*>> outputs; ///< By node, then by socket.
    std::unordered_map<Name, GlslTerm*> stageValues;
};

/// What a kind of node says its GLSL through. It does so in patterns, where
///
///     $name   is an input, converted to its socket's type, or else what let() named;
///     ~name   is the same, except that a number stays a number;
///     @name   is something that each stage spells in its own way, such as @uv.
///
/// Binary operators have a space on each side. Operands get parentheses where they need them.
/// A pattern never holds a user's text.
class NodeCode {
public:
    /// The nodes that this one depends on must have been written to the stage.
    NodeCode(ShaderDraft& draft, StageDraft& stage, const GraphNode& node);

    /// Adds the node's outputs to the stage.
    void write();

    const GraphNode& node() const { return *m_node; }
    ShaderDraft& draft() const { return *m_draft; }
    Value option(Name name) const;
    std::string text(Name option) const { return this->option(option).get<std::string>(); }

    /// Whether an input has a link or a value of its own.
    bool isGiven(Name input) const { return m_node->find(input) != nullptr; }
    /// An input's numbers; none if it is linked or falls back.
    std::vector<double> numbers(Name input) const;
    /// Whether an input is fixed, with this number throughout.
    bool is(Name input, double number) const;
    /// " * ~scale", or nothing if that would make no difference.
    std::string times(Name input) const;
    std::string plus(Name input) const;
    /// Reads a position as 2D if that is what it is linked to.
    void allow2d(Name input);
    int widthOfInput(Name input);

    /// Names a step for later patterns. It costs nothing if none uses it.
    GlslTerm* let(Name name, std::string_view glslType, std::string_view pattern);
    GlslTerm* give(Name output, std::string_view pattern);
    /// An input as `$name` gives it.
    GlslTerm* input(Name name) { return operand(name, false); }

    /// Declares the node's uniform and returns its name. `initial` and `hints` may be empty.
    std::string uniform(std::string_view glslType, std::string_view initial, std::string hints);
    /// `@hint("TEXT")` for the text of an option. Reports a text that a comment cannot hold.
    std::string hintWith(std::string_view hint, Name option);

private:
    const NodeSocket& inputSocket(Name name) const;
    GlslTerm* operand(Name name, bool numberSuffices);
    /// Before any conversion.
    std::pair<GlslTerm*, SocketType> sourceOf(const NodeSocket& input);
    GlslTerm* stageTerm(Name name);
    /// `part` helps to name it. If `only` is given, every `$name` stands for that.
    GlslTerm* addTerm(std::string_view pattern, std::string_view glslType, Name part, GlslTerm* only = nullptr);

    ShaderDraft* m_draft;
    StageDraft* m_stage;
    const GraphNode* m_node;
    const NodeSockets* m_sockets;
    std::unordered_map<Name, GlslTerm*> m_named;
    std::unordered_map<Name, std::pair<GlslTerm*, SocketType>> m_sources;
    Name m_flatInput;
};

} // namespace kiln
