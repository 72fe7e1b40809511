#include "core/base/Text.h"
#include "core/graph/CustomCode.h"
#include "core/graph/code/NodeCode.h"
#include "core/graph/code/ShaderDraft.h"
#include "core/graph/kinds/NodeCatalogue.h"

#include <algorithm>

namespace kiln {
namespace {

/// Adds the code to the shader, with other names for those that are taken. Returns that of the function to call.
std::string defineCustomCode(ShaderDraft& draft, const GraphNode& node, const CustomCode& custom)
{
    // A new name must not be one that the code has as well.
    const StringList own = custom.globalNames();
    std::map<std::string, std::string> names;
    for (const bool wantsFree : {true, false}) {
        for (const std::string& name : own) {
            if (!names.contains(name) && draft.names().isFree(name) == wantsFree)
                names[name] = draft.names().claim(name);
        }
    }
    const std::string text = custom.renamed(names);
    std::vector<GeneratedLine> lines;
    int origin = node.lineOf("code");
    for (const std::string_view line :
         split(std::string_view(text).substr(0, text.find_last_not_of(" \t\n") + 1), '\n'))
        lines.push_back({std::string(line), std::min(origin++, node.lastLine)});
    draft.addBlock(std::move(lines));
    return names.contains(custom.function().name) ? names.at(custom.function().name) : custom.function().name;
}

/// The pattern of what goes into a parameter.
std::string customArgument(const NodeCode& code, const GlslFunction::Parameter& parameter)
{
    const Name socket = CustomCode::socketFor(parameter);
    if (parameter.type != "int" && parameter.type != "bool")
        return concat('$', socket);
    if (const std::vector<double> fixed = code.numbers(socket); !fixed.empty())
        return parameter.type == "int" ? concat(static_cast<int>(fixed[0])) : fixed[0] != 0.0 ? "true" : "false";
    return parameter.type == "int" ? concat("int(round($", socket, "))") : concat('$', socket, " > 0.5");
}

std::string asSocketValue(std::string_view glslType, const std::string& pattern)
{
    return glslType == "int" || glslType == "bool" ? concat("float(", pattern, ')') : pattern;
}

void generateCustom(NodeCode& code)
{
    const CustomCode custom = CustomCode::of(code.node());
    const GlslFunction& function = custom.function();
    const std::string& name = code.draft().defineOnce(
        "custom " + code.text("code"), [&] { return defineCustomCode(code.draft(), code.node(), custom); });

    StringList arguments;
    std::vector<const GlslFunction::Parameter*> written;
    for (const GlslFunction::Parameter& parameter : function.parameters) {
        if (parameter.direction == "in") {
            arguments.push_back(customArgument(code, parameter));
            continue;
        }
        const std::string initial = parameter.direction == "inout" ? customArgument(code, parameter) : "";
        code.let(CustomCode::socketFor(parameter), parameter.type, initial)->form = GlslTerm::Form::Variable;
        arguments.push_back(concat('$', CustomCode::socketFor(parameter)));
        written.push_back(&parameter);
    }
    const std::string call = asSocketValue(function.returnType, concat(name, '(', join(arguments, ", "), ')'));
    GlslTerm* term = function.returnType == "void" ? code.let({}, "void", call) : code.give("result", call);
    if (!written.empty())
        term->form = GlslTerm::Form::Call;
    for (const GlslFunction::Parameter* parameter : written) {
        const Name socket = CustomCode::socketFor(*parameter);
        code.give(socket, asSocketValue(parameter->type, concat('$', socket)))->after = term;
    }
}

} // namespace

void addCustomNode(NodeCatalogue& nodes)
{
    nodes.category("Code");
    nodes
        .kind(NodeKind::customName, "Custom GLSL",
              "Calls the last function of its code. The function's parameters and result are the node's sockets.")
        .option("code", "vec3 shade(vec3 color, float amount)\n{\n    return color * (1.0 - amount);\n}\n", {})
        .hint(FieldHint::Code)
        .generate(generateCustom);
}

} // namespace kiln
