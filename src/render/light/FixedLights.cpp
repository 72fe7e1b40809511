#include "render/light/FixedLights.h"

#include "core/draw/DrawLight.h"

#include <algorithm>
#include <cmath>

namespace kiln {
namespace {

static_assert(sizeof(FixedLight) == 128);

glm::vec3 unitOrBack(glm::vec3 vector)
{
    return glm::length(vector) > 1e-6f ? glm::normalize(vector) : glm::vec3(0.0f, 0.0f, 1.0f);
}

FixedLight fixedLightOf(const DrawLight& light, const glm::mat4& worldToEye)
{
    FixedLight fixed;
    const glm::vec3 backwards = glm::mat3(worldToEye) * light.backwards();
    fixed.position = {backwards, 0.0f};
    fixed.diffuse = {light.intensity, 1.0f};
    if (light.kind != LightKind::Sun) {
        // Many old shaders take the colour and ignore the attenuation, so the colour stays within 1. From a few metres
        // on, the two together fall off as Kiln's lamps do. A lamp with a flatness has that very form already.
        const float brightest = std::max({1.0f, light.intensity.r, light.intensity.g, light.intensity.b});
        const float scale = light.flatness > 0.0f ? light.flatness : brightest;
        fixed.position = worldToEye * glm::vec4(light.position, 1.0f);
        fixed.diffuse = {light.intensity / scale, 1.0f};
        fixed.attenuation.z = 1.0f / scale;
    }
    if (light.kind == LightKind::Spot) {
        const float cosMiddle = std::clamp((light.cosInner + light.cosOuter) / 2, 0.01f, 0.9999f);
        fixed.spotDirection = -backwards;
        fixed.spotCosCutoff = light.cosOuter;
        fixed.spotCutoff = glm::degrees(std::acos(light.cosOuter));
        // Half as bright in the middle of a soft edge.
        fixed.spotExponent = light.cosInner > light.cosOuter ? std::min(-1.0f / std::log2(cosMiddle), 128.0f) : 0.0f;
    }
    fixed.specular = fixed.diffuse;
    fixed.halfVector = {unitOrBack(unitOrBack(fixed.position) + glm::vec3(0.0f, 0.0f, 1.0f)), 1.0f};
    return fixed;
}

} // namespace

std::array<FixedLight, 8> fixedLightsOf(std::span<const DrawLight> lights, const glm::mat4& worldToEye)
{
    std::array<FixedLight, 8> all;
    for (std::size_t index = 0; index < std::min(all.size(), lights.size()); ++index)
        all[index] = fixedLightOf(lights[index], worldToEye);
    return all;
}

} // namespace kiln
