#include "render/surface/SurfaceParameters.h"

#include "core/assets/MaterialData.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"

#include <algorithm>

namespace kiln {
namespace {

bool fitsInTexel(const ShaderParameter& parameter)
{
    return !parameter.isSampler() && parameter.defaultIsKnown;
}

} // namespace

std::vector<const ShaderParameter*> tabledParameters(const CustomShader& shader)
{
    std::vector<const ShaderParameter*> tabled;
    for (const ShaderParameter& parameter : shader.parameters) {
        if (shader.surface && fitsInTexel(parameter))
            tabled.push_back(&parameter);
    }
    return tabled;
}

bool isTabled(const CustomShader& shader, Name uniform)
{
    const ShaderParameter* parameter = shader.surface ? shader.findParameter(uniform) : nullptr;
    return parameter && fitsInTexel(*parameter);
}

void appendParameterTexels(std::vector<glm::vec4>& texels, const CustomShader& shader,
                           const std::vector<Uniform>& values, Diagnostics& diagnostics)
{
    for (const ShaderParameter* parameter : tabledParameters(shader)) {
        const Result<glm::vec4> initial = parameter->numbersOf(parameter->field.defaultValue);
        texels.push_back(initial ? *initial : glm::vec4(0.0f));
        const auto given = std::ranges::find(values, parameter->field.name, &Uniform::name);
        if (given == values.end())
            continue;
        if (const Result<glm::vec4> numbers = parameter->numbersOf(given->value))
            texels.back() = *numbers;
        else
            diagnostics.warning({given->location, concat("the uniform '", given->name, "' ", numbers.error().message)});
    }
}

} // namespace kiln
