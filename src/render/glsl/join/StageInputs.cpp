#include "render/glsl/join/StageInputs.h"

#include "core/base/Text.h"
#include "render/glsl/SuppliedValues.h"
#include "render/glsl/join/FixedState.h"
#include "render/glsl/join/UserStage.h"
#include "render/shader/ShaderFiles.h"

namespace kiln {
namespace {

void fillGlobal(UserStage& vertex, const GlslVariable& global, std::string_view expression)
{
    vertex.text.declare(concat(global.type, ' ', global.name, global.array, ';'));
    if (global.array.empty())
        vertex.prologue += concat(global.name, " = ", convertedFor(global, expression), ";\n");
}

void replaceVertexInput(UserStage& vertex, const GlslVariable& input, std::string_view expression)
{
    vertex.text.undeclare(input);
    if (!vertex.text.find(input.storage, input.name)) // It may be declared in both branches of an #if.
        fillGlobal(vertex, input, expression);
}

/// Attributes and Kiln's uniforms become plain globals, so that items are instanced, skinned and morphed.
void supplyVertexInputs(UserStage& vertex)
{
    for (const GlslVariable& input : vertex.text.variables("in")) {
        const SuppliedValue* value = suppliedAttribute(input);
        replaceVertexInput(vertex, input, value ? value->expression : "0");
    }
    for (const SuppliedValue& value : suppliedInputs()) {
        while (const std::optional<GlslVariable> uniform = vertex.text.find("uniform", value.name))
            replaceVertexInput(vertex, *uniform, value.expression);
        if (vertex.text.mentions(value.name) > 0 && !vertex.text.declares(value.name))
            fillGlobal(vertex, {.type = std::string(value.type), .name = std::string(value.name)}, value.expression);
    }
}

/// Lets the stages after the vertex stage use Kiln's uniforms without declaring them, as they could the fixed state.
void declareSuppliedUniforms(GlslText& text)
{
    for (const SuppliedValue& value : suppliedInputs()) {
        if (!value.evaluate || text.mentions(value.name) == 0)
            continue;
        if (!text.find("uniform", value.name) && !text.find("in", value.name) && !text.declares(value.name))
            text.declare(concat("uniform ", value.type, ' ', value.name, ';'));
    }
}

/// Gives a later stage the kiln_itemRows() that a vertex stage has.
void supplyItemRows(UserStage& stage)
{
    stage.header += shaderFile("custom/item.glsl");
    stage.text.declare(stage.takesArrays() ? "flat in int kiln_item[];\nint kiln_itemTexel() { return kiln_item[0]; }"
                                           : "flat in int kiln_item;\nint kiln_itemTexel() { return kiln_item; }");
}

/// Each becomes a call of a function that comes before the user's text, and so is safe from its names and macros.
void supplyReadyMadeUniforms(UserStage& stage)
{
    bool hasItemRows = stage.kind == ShaderStage::Vertex;
    for (const SuppliedValue& value : readyMadeUniforms()) {
        if (stage.text.mentions(value.name) == 0)
            continue;
        GlslVariable wanted{.type = std::string(value.type)};
        while (const std::optional<GlslVariable> uniform = stage.text.find("uniform", value.name)) {
            stage.text.undeclare(*uniform);
            wanted.type = uniform->type;
        }
        const bool isOfItem = value.expression.find("kiln_itemRows") != std::string_view::npos;
        if (isOfItem && !std::exchange(hasItemRows, true))
            supplyItemRows(stage);
        stage.header += concat(value.type, ' ', value.name, "Value() { return ", value.expression, "; }\n#define ",
                               value.name, ' ', convertedFor(wanted, concat(value.name, "Value()")), '\n');
    }
}

} // namespace

void supplyInputs(UserStage& stage)
{
    if (stage.kind == ShaderStage::Vertex)
        supplyVertexInputs(stage);
    else
        declareSuppliedUniforms(stage.text);
    supplyReadyMadeUniforms(stage);
    supplyFixedState(stage);
    followBlenderConventions(stage);
    if (stage.writesNormal())
        stage.header += "vec3 kiln_Normal = vec3(0.0, 0.0, 1.0);\n";
}

const SuppliedValue* suppliedAttribute(const GlslVariable& input)
{
    if (const SuppliedValue* value = findSupplied(suppliedInputs(), input.name))
        return value;
    const int location = input.location.value_or(-1);
    return location >= 0 && location < 4 ? &suppliedInputs()[location] : nullptr;
}

std::string convertedFor(const GlslVariable& variable, std::string_view expression)
{
    return variable.array.empty() ? concat(variable.type, '(', expression, ')') : std::string(expression);
}

} // namespace kiln
