#include "render/glsl/CustomSource.h"

#include "core/base/Text.h"
#include "core/glsl/GlslText.h"
#include "render/glsl/GlslUpgrade.h"
#include "render/glsl/SuppliedValues.h"
#include "render/shader/ShaderFiles.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view callUsersMain = "kiln_user_main();\n";

std::optional<GlslText> upgraded(const ShaderSource& source, ShaderStage stage)
{
    if (source.file.empty() && stage != ShaderStage::Vertex)
        return {};
    GlslText text(source.file.empty() ? shaderFile("custom/default.vert") : source.text);
    upgradeGlsl(text, stage);
    return text;
}

std::string converted(const GlslVariable& variable, std::string_view expression)
{
    return variable.array.empty() ? concat(variable.type, '(', expression, ')') : std::string(expression);
}

/// Lets the stages after the vertex stage use Kiln's uniforms without declaring them, as they could the fixed state.
void declareSuppliedUniforms(GlslText& text)
{
    for (const SuppliedValue& value : suppliedInputs()) {
        const bool declared = text.find("uniform", value.name) || text.find("in", value.name);
        if (value.evaluate && text.mentions(value.name) > 0 && !declared && !text.declares(value.name))
            text.declare(concat("uniform ", value.type, ' ', value.name, ';'));
    }
}

/// GLSL makes it an error to read an input that nothing writes, but Mesa links it and says nothing.
Result<> checkInputs(const GlslText& stage, const ShaderSource& source, const GlslText& previous)
{
    for (const GlslVariable& input : stage.variables("in")) {
        if (!input.location && stage.surelyUses(input.name) && previous.mentions(input.name) == 0) {
            return Error{{source.file, stage.lineOf(input.name)},
                         concat("no earlier stage writes the varying '", withUsersNames(input.name), '\'')};
        }
    }
    return {};
}

/// By its name, or else by its location. Null if meshes have no such attribute.
const SuppliedValue* suppliedAttribute(const GlslVariable& input)
{
    if (const SuppliedValue* value = findSupplied(suppliedInputs(), input.name))
        return value;
    const int location = input.location.value_or(-1);
    return location >= 0 && location < 4 ? &suppliedInputs()[location] : nullptr;
}

bool readsPosition(const GlslText& vertex)
{
    const SuppliedValue& position = suppliedInputs().front();
    return vertex.reads(position.name) || std::ranges::any_of(vertex.variables("in"), [&](const GlslVariable& input) {
               return suppliedAttribute(input) == &position && vertex.reads(input.name);
           });
}

/// Each stage gets a main() of Kiln's, which prepares its inputs, calls the user's, and completes its outputs.
class Assembler {
public:
    Assembler(const CustomShader& shader, Features features)
        : m_shader(&shader)
        , m_features(features)
        , m_vertex(*upgraded(shader.vertex, ShaderStage::Vertex))
        , m_geometry(upgraded(shader.geometry, ShaderStage::Geometry))
        , m_fragment(upgraded(shader.fragment, ShaderStage::Fragment))
        , m_defines(concat(features.defines(), "#define KILN_OWN_FRAGMENT ", m_fragment ? 1 : 0, '\n'))
    {}

    Result<CustomSource> assemble() &&
    {
        noteUniforms();
        noteUnknownAttributes();
        supplyVertexInputs();
        if (m_geometry) {
            supplyGeometryInputs();
            if (const Result<> written = checkInputs(*m_geometry, m_shader->geometry, m_vertex); !written)
                return written.error();
        }
        if (m_fragment) {
            supplyFragmentInputs();
            if (const Result<> written = checkInputs(*m_fragment, m_shader->fragment, lastBeforeFragment()); !written)
                return written.error();
        }
        m_result.writesPointSize = lastBeforeFragment().mentions("gl_PointSize") > 0;
        m_result.source = {vertexStage(), m_geometry ? geometryStage() : "",
                           m_fragment ? fragmentStage() : builtInStage("surface.frag", m_defines)};
        return std::move(m_result);
    }

private:
    const GlslText& lastBeforeFragment() const { return m_geometry ? *m_geometry : m_vertex; }

    void noteUniforms()
    {
        std::vector<UpgradedStage> stages{{m_shader->vertex.file, &m_vertex}};
        if (m_geometry)
            stages.push_back({m_shader->geometry.file, &*m_geometry});
        if (m_fragment)
            stages.push_back({m_shader->fragment.file, &*m_fragment});
        for (const UpgradedStage& stage : stages) {
            for (const GlslVariable& uniform : stage.text->variables("uniform"))
                m_result.uniformNames.push_back(withUsersNames(uniform.name));
        }
        m_result.unsetUniforms = findUnsetUniforms(stages);
    }

    /// They are 0. If one stands in for the position, every vertex lands on the same point.
    void noteUnknownAttributes()
    {
        const bool placed = readsPosition(m_vertex);
        for (const GlslVariable& input : m_vertex.variables("in")) {
            if (suppliedAttribute(input) || !m_vertex.reads(input.name))
                continue;
            Error unknown{{m_shader->vertex.file, m_vertex.lineOf(input.name)},
                          concat("meshes have no attribute '", withUsersNames(input.name),
                                 placed ? "', so it is 0" : "', and this stage never reads their position",
                                 "; they have qt_Vertex, qt_Normal, qt_Tangent, qt_Color, qt_MultiTexCoord0 and "
                                 "qt_MultiTexCoord1")};
            if (placed)
                m_result.warnings.push_back(std::move(unknown));
            else if (!m_result.invisible)
                m_result.invisible = std::move(unknown);
        }
    }

    /// Attributes and Kiln's uniforms become plain globals, so that items are instanced, skinned and morphed.
    void supplyVertexInputs()
    {
        for (const GlslVariable& input : m_vertex.variables("in")) {
            const SuppliedValue* value = suppliedAttribute(input);
            replaceVertexInput(input, value ? value->expression : "0");
        }
        for (const SuppliedValue& value : suppliedInputs()) {
            while (const std::optional<GlslVariable> uniform = m_vertex.find("uniform", value.name))
                replaceVertexInput(*uniform, value.expression);
            if (m_vertex.mentions(value.name) > 0 && !m_vertex.declares(value.name))
                fillGlobal({.type = std::string(value.type), .name = std::string(value.name)}, value.expression);
        }
    }

    void replaceVertexInput(const GlslVariable& input, std::string_view expression)
    {
        m_vertex.undeclare(input);
        if (!m_vertex.find(input.storage, input.name)) // It may be declared in both branches of an #if.
            fillGlobal(input, expression);
    }

    void fillGlobal(const GlslVariable& global, std::string_view expression)
    {
        m_vertex.declare(concat(global.type, ' ', global.name, global.array, ';'));
        if (global.array.empty())
            m_beforeVertex += concat(global.name, " = ", converted(global, expression), ";\n");
    }

    void supplyGeometryInputs()
    {
        declareSuppliedUniforms(*m_geometry);
        for (GlslVariable input : m_geometry->variables("in")) {
            const SuppliedValue* value = findSupplied(suppliedVaryings(), input.name);
            if (!value || m_vertex.find("out", input.name))
                continue;
            // The vertex stage may use the name for something else.
            input.array.clear();
            input.name = "kiln_supplied_" + input.name;
            m_geometry->rename(value->name, input.name);
            m_vertex.declare(concat(input.interpolation, "out ", input.type, ' ', input.name, ';'));
            m_afterVertex += concat(input.name, " = ", converted(input, value->expression), ";\n");
        }
    }

    /// What the stage before does not write is passed in a block, from the vertex stage's output or Kiln's value.
    void supplyFragmentInputs()
    {
        declareSuppliedUniforms(*m_fragment);
        for (const GlslVariable& input : m_fragment->variables("in")) {
            if (input.location || lastBeforeFragment().find("out", input.name))
                continue;
            const SuppliedValue* value = findSupplied(suppliedVaryings(), withUsersNames(input.name));
            const bool written = m_vertex.find("out", input.name).has_value();
            if (!written && !value)
                continue;
            m_fragment->undeclare(input);
            if (m_fragment->find("in", input.name))
                continue; // Declared again in another branch of an #if.
            m_passed += input.declaration();
            m_afterVertex += concat("kiln_passed.", input.name, " = ",
                                    converted(input, written ? input.name : value->expression), ";\n");
            m_forward += concat("kiln_passed.", input.name, " = kiln_received[kiln_from].", input.name, ";\n");
        }
    }

    std::string passedBlock(std::string_view storage, std::string_view instance) const
    {
        return m_passed.empty() ? "" : concat(storage, " KilnPassed {\n", m_passed, "} ", instance, ";\n");
    }

    std::string vertexStage() const
    {
        return m_vertex.assemble(m_defines + shaderFile("custom/before-vertex.glsl"),
                                 concat(passedBlock("out", "kiln_passed"), "void main() {\nkiln_beginVertex();\n",
                                        m_beforeVertex, callUsersMain, m_afterVertex, "kiln_endVertex();\n}\n"));
    }

    /// The n-th vertex of each primitive that is emitted takes what it lacks from the n-th vertex that came in.
    std::string geometryStage()
    {
        m_geometry->rename("EmitVertex", "kiln_emitVertex");
        m_geometry->rename("EndPrimitive", "kiln_endPrimitive");
        return m_geometry->assemble(
            "void kiln_emitVertex();\nvoid kiln_endPrimitive();\n",
            concat(m_fragment ? "" : m_defines + shaderFile("custom/forward-surface.glsl"),
                   passedBlock("in", "kiln_received[]"), passedBlock("out", "kiln_passed"), "int kiln_emitted = 0;\n",
                   "void kiln_emitVertex() {\nint kiln_from = kiln_emitted++ % gl_in.length();\n",
                   m_fragment ? m_forward : "kiln_forwardSurface(kiln_from);\n", "EmitVertex();\n}\n",
                   "void kiln_endPrimitive() {\nkiln_emitted = 0;\nEndPrimitive();\n}\n", "void main() {\n",
                   callUsersMain, "}\n"));
    }

    std::string fragmentStage() const
    {
        return m_fragment->assemble(passedBlock("in", ""), concat("uniform float kiln_alphaCutoff;\nvoid main() {\n",
                                                                  callUsersMain, applyAlphaMode(), "}\n"));
    }

    std::string applyAlphaMode() const
    {
        for (const GlslVariable& output : m_fragment->variables("out")) {
            if (output.location != 0 || output.type != "vec4" || m_features.has(Feature::Blend))
                continue;
            const std::string alpha = concat(output.name, output.array.empty() ? "" : "[0]", ".a");
            return concat(m_features.has(Feature::Mask) ? concat("if (", alpha, " < kiln_alphaCutoff) discard;\n") : "",
                          alpha, " = 1.0;\n");
        }
        return {};
    }

    const CustomShader* m_shader;
    Features m_features;
    GlslText m_vertex;
    std::optional<GlslText> m_geometry;
    std::optional<GlslText> m_fragment;
    std::string m_defines;
    std::string m_beforeVertex; ///< Statements ahead of the user's vertex main(),
    std::string m_afterVertex;  ///< and after it.
    std::string m_passed;       ///< The members of the KilnPassed block,
    std::string m_forward;      ///< and the statements that carry them across the geometry stage.
    CustomSource m_result;
};

} // namespace

Result<CustomSource> assembleCustomSource(const CustomShader& shader, Features features)
{
    for (const ShaderSource* source : {&shader.vertex, &shader.geometry, &shader.fragment}) {
        if (!source->file.empty() && GlslText(source->text).mentions("main") == 0)
            return Error{{source->file, 1}, "this shader has no main() function"};
    }
    if (!shader.geometry.file.empty() && GlslText(shader.geometry.text).mentions("max_vertices") == 0) {
        return Error{{shader.geometry.file, 1},
                     "a geometry stage must say what it takes and makes, such as "
                     "'layout(triangles) in; layout(triangle_strip, max_vertices = 3) out;'"};
    }
    return Assembler(shader, features).assemble();
}

} // namespace kiln
