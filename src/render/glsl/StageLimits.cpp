#include "render/glsl/StageLimits.h"

#include "core/base/Text.h"
#include "render/glsl/LayoutQualifiers.h"
#include "render/shader/Bindings.h"

#include <algorithm>
#include <map>

namespace kiln {
namespace {

/// 1 unless it is an array whose size is a plain number.
std::int64_t elementsIn(const GlslVariable& variable)
{
    constexpr std::int64_t mostCounted = 1 << 20; // Sums and products of these cannot overflow.
    const std::string& array = variable.array;
    const auto size = array.size() > 2 ? parseInteger(array.substr(1, array.size() - 2)) : std::nullopt;
    return std::clamp<std::int64_t>(size.value_or(1), 1, mostCounted);
}

/// 0 for a word that is not a type of number.
int componentsIn(std::string_view type)
{
    if (type == "float" || type == "int" || type == "uint")
        return 1;
    if (type.starts_with("ivec") || type.starts_with("uvec"))
        type.remove_prefix(1);
    if (type.size() < 4 || type.find_first_not_of("234x", 3) != std::string_view::npos)
        return 0;
    const int last = type.back() - '0';
    return type.starts_with("vec") ? last : type.starts_with("mat") ? (type[3] - '0') * last : 0;
}

/// In the members that shaders/varyings.glsl gives a variant.
int surfaceComponents(Features features)
{
    using enum Feature;
    const std::pair<Features, int> members[] = {
        {{Pbr, Phong, NormalPass, Fog}, 3},
        {{Lightmap}, 2},
        {{Normals}, 3},
        {{Tangents}, 4},
        {{BaseColorMap, MetallicRoughnessMap, NormalMap, OcclusionMap, EmissionMap}, 2},
        {{SecondUv}, 2},
        {{Pbr, Phong, Mask}, 4},
        {{Emission}, 3},
        {{NormalMap, OcclusionMap}, 2}};
    int count = 4; // The colour.
    for (const auto& [causes, components] : members)
        count += features.hasAny(causes) ? components : 0;
    return count;
}

/// For one vertex. Where the text does not make a size plain, this errs on the low side.
std::int64_t outputComponents(const UserStage& stage)
{
    std::map<std::string, std::int64_t> outputs; // By name, as one may be declared in both branches of an #if.
    for (const std::vector<GlslVariable>& variables : {stage.text.variables("out"), stage.passed}) {
        for (const GlslVariable& output : variables)
            outputs[output.name] = componentsIn(output.type) * elementsIn(output);
    }
    std::int64_t count = 4; // gl_Position.
    for (const auto& [name, components] : outputs)
        count += components;

    const std::span<const GlslToken> tokens = stage.text.tokens();
    bool inBlock = false;
    for (std::size_t index = 2; index < tokens.size(); ++index) {
        if (tokens[index].text == "{" || tokens[index].text == "}")
            inBlock = tokens[index - 2].text == "out" && tokens[index - 1].text != "gl_PerVertex";
        count += inBlock ? componentsIn(tokens[index].text) : 0;
    }
    return count;
}

std::vector<GlslVariable> samplersUsedBy(const UserStage& stage)
{
    std::vector<GlslVariable> samplers = stage.text.variables("uniform");
    std::erase_if(samplers, [&stage](const GlslVariable& uniform) {
        return uniform.type.find("sampler") == std::string::npos || !stage.text.surelyUses(uniform.name);
    });
    return samplers;
}

Result<> checkTextureUnits(std::span<const UserStage> stages, const DriverLimits& limits)
{
    const int allowed = limits.textureUnits - FirstCustomUnit;
    std::map<std::string, std::int64_t> seen;
    std::int64_t count = 0;
    for (const UserStage& stage : stages) {
        for (const GlslVariable& sampler : samplersUsedBy(stage)) {
            count += elementsIn(sampler) - std::exchange(seen[sampler.name], elementsIn(sampler));
            if (count > allowed) {
                return Error{
                    stage.source->locate(sampler.line),
                    concat("the graphics driver leaves a material's stages only ", allowed, " samplers in all")};
            }
        }
    }
    return {};
}

} // namespace

Result<> checkLimits(std::span<const UserStage> stages, const DriverLimits& limits)
{
    for (const UserStage& stage : stages) {
        const bool tessellates = stage.kind == ShaderStage::TessControl || stage.kind == ShaderStage::TessEvaluation;
        if (tessellates && !limits.hasTessellation) {
            return Error{{stage.source->file, 1},
                         "tessellation is unavailable: the graphics driver has neither OpenGL 4.0 nor "
                         "GL_ARB_tessellation_shader"};
        }
        const std::optional<LayoutQualifier> vertices = findLayoutQualifier(stage.text, "max_vertices");
        if (stage.kind == ShaderStage::Geometry && vertices && vertices->value > limits.geometryVertices) {
            return Error{stage.source->locate(vertices->line),
                         concat("max_vertices is ", *vertices->value, ", but the graphics driver allows only ",
                                limits.geometryVertices)};
        }
    }
    return checkTextureUnits(stages, limits);
}

std::optional<Error> findExcessSamplers(std::span<const UserStage> stages, const DriverLimits& limits)
{
    constexpr int vertexTables = 4; // Transforms, materials, poses and morphs.
    for (const UserStage& stage : stages) {
        const int allowed = limits.samplers[static_cast<std::size_t>(stage.kind)]
                            - (stage.kind == ShaderStage::Vertex ? vertexTables : 0);
        std::int64_t count = 0;
        for (const GlslVariable& sampler : samplersUsedBy(stage)) {
            count += elementsIn(sampler);
            if (count > allowed) {
                return Error{stage.source->locate(sampler.line),
                             concat("too many samplers: the graphics driver leaves a ", nameOf(stage.kind),
                                    " stage only ", allowed)};
            }
        }
    }
    return {};
}

std::optional<Error> findExcessOutput(std::span<const UserStage> stages, Features features, const DriverLimits& limits)
{
    const UserStage* geometry = findStage(stages, ShaderStage::Geometry);
    const auto vertices = geometry ? findLayoutQualifier(geometry->text, "max_vertices") : std::nullopt;
    if (!vertices || !vertices->value)
        return {};
    const bool hasOwnFragment = stages.back().kind == ShaderStage::Fragment;
    const std::int64_t components = outputComponents(*geometry) + (hasOwnFragment ? 0 : surfaceComponents(features));
    const std::int64_t allowed = limits.geometryComponents / components;
    if (*vertices->value <= allowed)
        return {};
    return Error{geometry->source->locate(vertices->line),
                 concat("max_vertices is ", *vertices->value, " and each vertex has ", components,
                        " numbers, but the graphics driver promises only ", limits.geometryComponents,
                        " in all; lower it to ", allowed)};
}

} // namespace kiln
