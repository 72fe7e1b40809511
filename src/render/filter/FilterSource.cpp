#include "render/filter/FilterSource.h"

#include "core/base/Text.h"
#include "core/glsl/FilterInputs.h"
#include "core/glsl/GlslText.h"
#include "core/glsl/ShaderSource.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/shader/ShaderFiles.h"

#include <algorithm>
#include <set>

namespace kiln {
namespace {

/// A name that the filter uses for something of its own is left to it.
void supplyFilterInputs(GlslText& text)
{
    for (const GlslVariable& uniform : text.variables("uniform")) {
        if (!isFilterInput(uniform.type, uniform.name))
            continue;
        text.undeclare(uniform);
        text.rename(uniform.name, std::ranges::find(filterInputs(), uniform.name, &FilterInput::name)->suppliedAs);
    }
    for (const FilterInput& input : filterInputs()) {
        if (!text.declares(input.name))
            text.rename(input.name, input.suppliedAs);
    }
}

/// Every vector that the filter takes in is the pixel's place, whatever its name. Returns the vertex stage.
Result<std::string> supplyVaryings(GlslText& text, const ShaderSource& filter)
{
    std::string outputs;
    std::string assignments;
    std::set<std::string> seen; // One may be declared in both branches of an #if.
    for (const GlslVariable& input : text.variables("in")) {
        const std::string name = withUsersNames(input.name);
        if (!input.type.starts_with("vec") || (!input.array.empty() && name != "gl_TexCoord")) {
            return Error{filter.locate(input.line),
                         concat("nothing writes '", name, "': a filter takes in only its UV, as a vec2, vec3 or vec4")};
        }
        text.undeclare(input);
        if (!seen.insert(input.name).second)
            continue;
        const std::string declaration = concat(input.type, ' ', input.name, input.array, ";\n");
        text.declare("in " + declaration);
        outputs += "out " + declaration;
        if (input.array.empty())
            assignments +=
                concat(input.name, " = ", input.type, name == "gl_FrontColor" ? "(1.0);\n" : "(kiln_place);\n");
        else
            assignments +=
                concat("for (int i = 0; i < ", input.name, ".length(); ++i) ", input.name, "[i] = kiln_place;\n");
    }
    return concat(builtInStage("filter/filter.vert"), outputs, "void kiln_setOwnInputs(vec4 kiln_place) {\n",
                  assignments, "}\n");
}

/// Makes the filter's colour a plain global, for Kiln's main() to finish. Returns that function.
Result<std::string> takeOverOutput(GlslText& text, const ShaderSource& filter)
{
    const std::vector<GlslVariable> outputs = text.variables("out");
    const auto color = std::ranges::find(outputs, std::optional(0), &GlslVariable::location);
    if (color == outputs.end())
        return Error{{filter.file, 1}, "this filter gives no colour: set gl_FragColor, or an 'out vec4' of its own"};
    for (const GlslVariable& output : outputs) {
        if (output.name == color->name)
            text.undeclare(output);
    }
    text.declare(concat(color->type, ' ', color->name, color->array, ';'));
    const std::string value = concat(color->name, color->array.empty() ? "" : "[0]");
    return concat("void main() {\n", value, " = ", color->type, "(0);\nkiln_user_main();\nkiln_finish(vec3(", value,
                  "));\n}\n");
}

/// Such a uniform would be 0 or white, and the filter would seem to do nothing.
std::optional<std::string> describeMisspelt(const GlslVariable& uniform)
{
    if (!uniform.name.starts_with("bgl_"))
        return {};
    StringList names;
    for (const FilterInput& input : filterInputs()) {
        if (input.name == uniform.name)
            return concat("Kiln sets '", uniform.name, "' only if it is a ", input.uniformType);
        names.emplace_back(input.name);
    }
    return concat("Kiln does not set '", uniform.name, '\'', didYouMean(uniform.name, names));
}

} // namespace

Result<FilterSource> assembleFilterSource(const ShaderSource& filter)
{
    GlslText text(filter.text);
    if (text.mentions("main") == 0)
        return Error{{filter.file, 1}, "this shader has no main() function"};
    upgradeGlsl(text, ShaderStage::Fragment);
    supplyFilterInputs(text);
    const Result<std::string> vertex = supplyVaryings(text, filter);
    const Result<std::string> entry = vertex ? takeOverOutput(text, filter) : vertex;
    if (!entry)
        return entry.error();

    FilterSource made;
    made.source.vertex = *vertex;
    made.source.fragment = text.assemble(shaderFile("filter/inputs.glsl"), *entry);
    made.mayDiscard = text.mentions("discard") > 0;
    for (const GlslVariable& uniform : text.variables("uniform")) {
        made.uniformNames.push_back(withUsersNames(uniform.name));
        const std::optional<std::string> warning = describeMisspelt(uniform);
        if (warning && text.mentions(uniform.name) > 1)
            made.warnings.push_back({filter.locate(uniform.line), *warning});
    }
    return made;
}

Error explainFilterFault(const ShaderSource& filter, const ShaderFault& fault)
{
    std::string message = withUsersNames(fault.message);
    const GlslText text(filter.text);
    for (const FilterInput& input : filterInputs()) {
        const std::size_t at = message.find(input.suppliedAs);
        if (at != std::string::npos && text.mentions(input.name) > 0)
            message.replace(at, input.suppliedAs.size(), input.name);
    }
    // A fault in the code after the user's comes from something that they left open, such as a brace.
    const int line = fault.stage == ShaderStage::Fragment ? fault.line : 1;
    return {filter.locate(std::clamp(line, 1, std::max(text.tokens().back().line, 1))), std::move(message)};
}

} // namespace kiln
