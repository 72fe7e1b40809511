#include "render/glsl/join/StageMain.h"

#include "core/base/Text.h"
#include "core/glsl/GlslFunctions.h"
#include "render/glsl/join/Varyings.h"
#include "render/shader/ShaderFiles.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr std::string_view callUsersMain = "kiln_user_main();\n";

/// The block that leaves `writer`, as that stage or the next declares it.
std::string passedBlock(const UserStage& writer, std::string_view storage, std::string_view instance)
{
    if (writer.passed.empty())
        return {};
    std::string members;
    for (const GlslVariable& member : writer.passed)
        members += member.declaration();
    return concat(storage, " KilnPassed", static_cast<int>(writer.kind), " {\n", members, "} ", instance, ";\n");
}

/// Adds to a line of the user's, so that all keep their numbers.
void beginMainWith(GlslText& text, std::string_view statement)
{
    for (const GlslFunction& function : findFunctions(text.tokens())) {
        const std::span tokens = text.tokens().first(function.endToken).subspan(function.beginToken);
        const auto brace = std::ranges::find(tokens, "{", &GlslToken::text);
        if (function.name == "main" && brace != tokens.end())
            brace->text += statement;
    }
}

class StageFinisher {
public:
    StageFinisher(Features features, int patchCorners, bool hasOwnFragment)
        : m_features(features)
        , m_corners(patchCorners)
        , m_hasOwnFragment(hasOwnFragment)
        , m_defines(concat(features.defines(), "#define KILN_OWN_FRAGMENT ", int{hasOwnFragment}, '\n'))
    {}

    std::string vertex(const UserStage& stage) const
    {
        return stage.text.assemble(m_defines + shaderFile("custom/before-vertex.glsl") + stage.header,
                                   concat(passedBlock(stage, "out", "kiln_passed"),
                                          "void main() {\nkiln_beginVertex();\n", stage.prologue, callUsersMain,
                                          stage.writesNormal() ? "kiln_world.normal = kiln_Normal;\n" : "",
                                          stage.carrying, "kiln_endVertex(gl_Position);\n}\n"));
    }

    /// It keeps its own main(), as GLSL allows barrier() nowhere else.
    std::string control(UserStage& stage, const UserStage& previous) const
    {
        if (stage.text.mentions("gl_out") == 0)
            stage.carrying += "gl_out[gl_InvocationID].gl_Position = gl_in[kiln_from].gl_Position;\n";
        beginMainWith(stage.text, " kiln_carry(min(gl_InvocationID, gl_PatchVerticesIn - 1));");
        return stage.text.assemble(laterHeader(stage) + "void kiln_carry(int kiln_from);\n", carrier(stage, previous));
    }

    std::string evaluation(const UserStage& stage, const UserStage& previous) const
    {
        return stage.text.assemble(
            concat(laterHeader(stage), "#define KILN_CORNERS ", m_corners, '\n', shaderFile("custom/weights.glsl")),
            concat(carrier(stage, previous), "void main() {\n", callUsersMain,
                   "kiln_weighCorners();\nkiln_carry(KILN_CORNERS - 1);\n}\n"));
    }

    std::string geometry(UserStage& stage, const UserStage& previous) const
    {
        stage.text.rename("EmitVertex", "kiln_emitVertex");
        stage.text.rename("EndPrimitive", "kiln_endPrimitive");
        return stage.text.assemble(laterHeader(stage) + "void kiln_emitVertex();\nvoid kiln_endPrimitive();\n",
                                   carrier(stage, previous) + shaderFile("custom/after-geometry.glsl"));
    }

    std::string fragment(const UserStage& stage, const UserStage& previous) const
    {
        return stage.text.assemble(
            laterHeader(stage) + passedBlock(previous, "in", ""),
            concat("uniform float kiln_alphaCutoff;\nvoid main() {\n", callUsersMain, applyAlphaMode(stage), "}\n"));
    }

    std::string builtInFragment() const { return builtInStage("surface.frag", m_defines); }

private:
    static std::string laterHeader(const UserStage& stage)
    {
        const bool tessellates = stage.kind == ShaderStage::TessControl || stage.kind == ShaderStage::TessEvaluation;
        return concat(tessellates && stage.text.version() < 400 ? "#extension GL_ARB_tessellation_shader : require\n"
                                                                : "",
                      shaderFile("frame.glsl"), stage.header);
    }

    /// Defines kiln_carry(), which gives the vertex that is being put out all that the user's code does not.
    std::string carrier(const UserStage& stage, const UserStage& previous) const
    {
        const bool isControl = stage.kind == ShaderStage::TessControl;
        std::string text = passedBlock(previous, "in", "kiln_received[]")
                           + passedBlock(stage, "out", isControl ? "kiln_passed[]" : "kiln_passed");
        if (!m_hasOwnFragment) {
            text += concat(m_defines, "#define KILN_CONTROL_STAGE ", int{isControl}, "\n#define KILN_OWN_NORMAL ",
                           int{stage.writesNormal()}, "\n#define KILN_SMOOTH(member) ",
                           valueAtOutput(stage, m_corners, "kiln_in", ".member", false), '\n',
                           shaderFile("custom/forward-surface.glsl"));
        }
        return concat(text, "void kiln_carry(int kiln_from) {\n", stage.carrying,
                      m_hasOwnFragment ? "" : "kiln_forwardSurface(kiln_from);\n", "}\n");
    }

    std::string applyAlphaMode(const UserStage& fragment) const
    {
        for (const GlslVariable& output : fragment.text.variables("out")) {
            if (output.location != 0 || output.type != "vec4" || m_features.has(Feature::Blend))
                continue;
            const std::string alpha = concat(output.name, output.array.empty() ? "" : "[0]", ".a");
            return concat(m_features.has(Feature::Mask) ? concat("if (", alpha, " < kiln_alphaCutoff) discard;\n") : "",
                          alpha, " = 1.0;\n");
        }
        return {};
    }

    Features m_features;
    int m_corners;
    bool m_hasOwnFragment;
    std::string m_defines;
};

} // namespace

ProgramSource finishStages(std::vector<UserStage> stages, Features features, int patchCorners)
{
    const bool hasOwnFragment = stages.back().kind == ShaderStage::Fragment;
    const StageFinisher finisher(features, patchCorners, hasOwnFragment);
    ProgramSource source;
    for (std::size_t index = 0; index < stages.size(); ++index) {
        UserStage& stage = stages[index];
        switch (stage.kind) {
        case ShaderStage::Vertex: source.vertex = finisher.vertex(stage); break;
        case ShaderStage::TessControl: source.tessControl = finisher.control(stage, stages[index - 1]); break;
        case ShaderStage::TessEvaluation: source.tessEvaluation = finisher.evaluation(stage, stages[index - 1]); break;
        case ShaderStage::Geometry: source.geometry = finisher.geometry(stage, stages[index - 1]); break;
        case ShaderStage::Fragment: source.fragment = finisher.fragment(stage, stages[index - 1]); break;
        }
    }
    if (!hasOwnFragment)
        source.fragment = finisher.builtInFragment();
    return source;
}

} // namespace kiln
