#include "render/glsl/join/UserStage.h"

#include "render/glsl/GlslUpgrade.h"
#include "render/shader/ShaderFiles.h"

#include <algorithm>

namespace kiln {
namespace {

/// Empty if the program can do without that stage. Without a control stage, OpenGL hands patches on as they are.
std::string standInFor(const CustomShader& shader, ShaderStage kind)
{
    if (kind == ShaderStage::Vertex)
        return shaderFile("custom/default.vert");
    return kind == ShaderStage::TessEvaluation && shader.tessControl ? shaderFile("custom/default.tese") : "";
}

} // namespace

bool UserStage::writesNormal() const
{
    return kind != ShaderStage::TessControl && kind != ShaderStage::Fragment && text.mentions("kiln_Normal") > 0;
}

Location UserStage::placeOf(std::string_view word) const
{
    return source->locate(std::max(text.lineOf(word), 1));
}

std::vector<UserStage> userStagesOf(const CustomShader& shader)
{
    std::vector<UserStage> stages;
    for (const ShaderStage kind : shaderStages) {
        const ShaderSource& source = sourceOf(shader, kind);
        const std::string text = source ? source.text : standInFor(shader, kind);
        if (!source && text.empty())
            continue;
        stages.push_back({kind, &source, GlslText(text)});
        upgradeGlsl(stages.back().text, kind);
    }
    return stages;
}

const UserStage* findStage(std::span<const UserStage> stages, ShaderStage kind)
{
    const auto found = std::ranges::find(stages, kind, &UserStage::kind);
    return found == stages.end() ? nullptr : &*found;
}

const UserStage& placingStage(std::span<const UserStage> stages)
{
    return stages[stages.size() - (stages.back().kind == ShaderStage::Fragment ? 2 : 1)];
}

const ShaderSource& sourceOf(const CustomShader& shader, ShaderStage kind)
{
    return shader.*CustomShader::parts[static_cast<std::size_t>(kind)].source;
}

std::string_view nameOf(ShaderStage kind)
{
    constexpr std::string_view names[] = {"vertex", "tessellation control", "tessellation evaluation", "geometry",
                                          "fragment"};
    return names[static_cast<std::size_t>(kind)];
}

} // namespace kiln
