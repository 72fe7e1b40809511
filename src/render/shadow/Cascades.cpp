#include "render/shadow/Cascades.h"

#include "render/light/QualityPreset.h"

namespace kiln {
namespace {

Cascade cascadeAround(glm::vec3 middle, float radius, glm::vec3 toSun, int side)
{
    // The margin holds the sphere wherever it is within a step, and the texels that a filter reaches.
    const float half = radius * 1.125f;
    const float step = 2.0f * half / side * std::floor(side / 12.0f);
    View view = View::lookingAt(toSun, glm::vec3(0.0f));
    const glm::mat3 axes(view.toWorld);
    view.toWorld[3] = {axes * (glm::round(middle * axes / step) * step + glm::vec3(0.0f, 0.0f, half)), 1.0f};
    view.nearClip = 0.0f;
    view.farClip = view.orthographicHeight = 2.0f * half;
    return {middle, radius, view};
}

/// Where a view with no perspective looks at the scene: at the height of 0, where the ground tends to be, or else
/// as deep as its middle.
glm::vec3 focusOf(const View& view, const Bounds& scene)
{
    constexpr float flattest = 0.1f;
    const glm::vec3 way =
        glm::vec3(glm::vec2(scene.center()), std::clamp(0.0f, scene.min.z, scene.max.z)) - view.position();
    const glm::vec3 forward = view.forward();
    return view.position() + forward * (std::abs(forward.z) > flattest ? way.z / forward.z : glm::dot(way, forward));
}

} // namespace

std::array<Cascade, mostCascades> fitCascades(const View& view, float aspect, glm::vec3 toSun, float distance,
                                              const Bounds& scene, const QualityPreset& preset)
{
    const float diagonal = glm::length(glm::vec2(aspect / view.stretch, 1.0f));
    std::array<Cascade, mostCascades> cascades;
    std::size_t count = 0;
    if (view.orthographicHeight > 0.0f) {
        float radius = std::exp2(std::ceil(2.0f * std::log2(view.orthographicHeight / 2 * diagonal)) / 2);
        for (; count < preset.cascadeEnds.size(); radius *= 2.5f)
            cascades.at(count++) = cascadeAround(focusOf(view, scene), radius, toSun, preset.cascadeSide);
        return cascades;
    }

    // A camera that is far from everything would otherwise see no shadow.
    const float gap = glm::distance(view.position(), glm::clamp(view.position(), scene.min, scene.max));
    distance *= std::exp2(std::ceil(std::log2(std::max(4.0f * gap / distance, 1.0f))));
    distance = std::min(distance, view.farClip);

    // Each is the smallest sphere around a slice of the view. A narrow view's are nearly as wide as it is long.
    const float spread = std::tan(glm::radians(view.fov) / 2) * diagonal;
    float begin = 0.0f;
    for (const float share : preset.cascadeEnds) {
        const float end = share * distance;
        const float depth = std::min((begin + end) / 2 * (1.0f + spread * spread), end);
        const float radius = std::hypot(end - depth, end * spread);
        cascades.at(count++) =
            cascadeAround(view.position() + view.forward() * depth, radius, toSun, preset.cascadeSide);
        begin = 0.8f * end;
    }
    return cascades;
}

} // namespace kiln
