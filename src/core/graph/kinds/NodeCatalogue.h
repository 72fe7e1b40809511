#pragma once

#include "core/graph/NodeKind.h"

namespace kiln {

/// Declares the kinds of node. Each call adds to the latest kind, or refines its latest input or option.
class NodeCatalogue {
public:
    static std::vector<NodeKind> build();

    void category(std::string name) { m_category = std::move(name); }
    NodeCatalogue& kind(Name name, std::string title, std::string doc);
    NodeCatalogue& perPixel();
    NodeCatalogue& withUniform();
    NodeCatalogue& generate(std::function<void(NodeCode&)> function);

    NodeCatalogue& input(Name name, SocketType type, Value initial, std::string doc = {});
    /// An input that is `pattern` unless it is linked. `words` say what that is.
    NodeCatalogue& input(Name name, SocketType type, std::string_view words, std::string pattern, std::string doc);
    /// Unless the latest input is given, it stands for `words`.
    NodeCatalogue& orElse(std::string words);
    NodeCatalogue& option(Name name, Value initial, std::string doc);
    /// The first is the default.
    NodeCatalogue& choice(Name name, StringList choices, std::string doc);
    /// With no pattern, generate() gives it.
    NodeCatalogue& output(Name name, SocketType type, std::string pattern = {}, std::string doc = {});

    NodeCatalogue& slider(double from, double to);
    NodeCatalogue& range(double from, double to);
    NodeCatalogue& unit(std::string unit);
    NodeCatalogue& hint(FieldHint hint);
    NodeCatalogue& asset(AssetKind kind);

private:
    std::vector<NodeKind> m_kinds;
    std::string m_category;
    FieldInfo* m_field = nullptr;
};

void addInputNodes(NodeCatalogue& nodes);
void addValueNodes(NodeCatalogue& nodes);
void addTextureNodes(NodeCatalogue& nodes);
void addPatternNodes(NodeCatalogue& nodes);
void addColorNodes(NodeCatalogue& nodes);
void addMathNodes(NodeCatalogue& nodes);
void addVectorNodes(NodeCatalogue& nodes);
void addSurfaceNodes(NodeCatalogue& nodes);
void addCustomNode(NodeCatalogue& nodes);

} // namespace kiln
