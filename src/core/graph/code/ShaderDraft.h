#pragma once

#include "core/glsl/ShaderSource.h"
#include "core/graph/GraphAnalysis.h"
#include "core/graph/code/FunctionWriter.h"
#include "core/graph/code/GlslNames.h"

#include <map>

namespace kiln {

/// A surface shader while it is being generated: all that its functions share.
class ShaderDraft {
public:
    /// Names the uniforms of `nodes` first, so that nothing else takes a name that materials refer to.
    ShaderDraft(const GraphAnalysis& analysis, std::span<const Name> nodes);

    const GraphAnalysis& analysis() const { return *m_analysis; }
    GlslNames& names() { return m_names; }
    /// The identifier that a node's variables are named after.
    static std::string stemOf(const GraphNode& node);

    /// Returns its name. `rest` follows that in the declaration. Nodes that declare the same share one.
    std::string addUniform(const GraphNode& node, std::string_view type, const std::string& rest);
    /// Returns what `write` did the first time that this key was given. `write` calls addBlock() and gives a name.
    const std::string& defineOnce(const std::string& key, const std::function<std::string()>& write);
    /// Lines that a blank one sets apart.
    void addBlock(std::vector<GeneratedLine> lines);
    void addFunction(std::string head, const std::vector<GeneratedLine>& body, int origin);
    void addPragma(std::string_view text, int origin);

    void report(const GraphNode& node, Name key, std::string message, Severity severity = Severity::Error);
    std::span<const GraphFault> faults() const { return m_faults; }

    ShaderSource finish() const;

private:
    struct Uniform {
        std::string name;
        std::string declaration; ///< Without the name. Empty until a node adds it.
    };

    std::vector<GeneratedLine> directives() const;

    const GraphAnalysis* m_analysis;
    GlslNames m_names;
    std::map<std::string, Uniform> m_uniformsByStem;
    std::map<std::string, std::string> m_defined;
    std::vector<GeneratedLine> m_pragmas;
    std::map<std::string, GeneratedLine> m_uniforms; ///< By name, so that relinking does not reorder the inspector.
    std::vector<std::vector<GeneratedLine>> m_blocks;
    std::vector<GraphFault> m_faults;
};

} // namespace kiln
