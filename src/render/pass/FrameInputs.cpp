#include "render/pass/FrameInputs.h"

#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "render/batch/Frustum.h"
#include "render/shader/Bindings.h"

namespace kiln {
namespace {

/// KilnFrame, in std140.
struct FrameBlock {
    glm::mat4 viewProjection;
    glm::mat4 view;
    glm::mat4 projection;
    glm::vec4 eye;
    glm::vec4 toEye;
    glm::vec4 ambient;
    glm::vec4 toSun{0.0f, 0.0f, 1.0f, 0.0f};
    glm::vec4 sunIntensity{0.0f};
    glm::vec4 viewport{0.0f};
    float time = 0.0f;
    int lightCount = 0;
    glm::vec2 padding{0.0f};
};

glm::vec3 towards(const DrawLight& light)
{
    const float length = glm::length(light.direction);
    return length > 0.0f ? -light.direction / length : glm::vec3(0.0f, 0.0f, 1.0f);
}

bool reaches(const DrawLight& light, const Frustum& frustum)
{
    return light.kind == LightKind::Sun
           || (light.range > 0.0f && frustum.mayContain({light.position - light.range, light.position + light.range}));
}

/// Three texels: the position from the eye with 1 / range^2, or the way to a sun with 0; the intensity; and the
/// spot's axis. The axis and the intensity's w map the cosine to 0 at the outer angle and 1 at the inner one.
void appendLight(std::vector<glm::vec4>& texels, const DrawLight& light, glm::vec3 eye)
{
    constexpr float narrowestFade = 1e-4f;
    constexpr float longestRange = 1e15f; // Its inverse square is still above 0.

    const float range = std::min(light.range, longestRange);
    texels.push_back(light.kind == LightKind::Sun ? glm::vec4(towards(light), 0.0f)
                                                  : glm::vec4(light.position - eye, 1.0f / (range * range)));
    const bool isSpot = light.kind == LightKind::Spot;
    const float scale = isSpot ? 1.0f / std::max(light.cosInner - light.cosOuter, narrowestFade) : 0.0f;
    texels.emplace_back(light.intensity, isSpot ? -light.cosOuter * scale : 1.0f);
    texels.emplace_back(towards(light) * scale, 0.0f);
}

} // namespace

Features FrameInputs::featuresFor(const DrawList& list)
{
    const bool atMostASun = list.lights.empty() || (list.lights.size() == 1 && list.lights[0].kind == LightKind::Sun);
    return atMostASun ? Features{} : Features{Feature::ManyLights};
}

void FrameInputs::update(const DrawList& list, const View& view, glm::ivec2 size)
{
    m_view = view.viewMatrix();
    m_projection = view.projection(static_cast<float>(size.x) / static_cast<float>(size.y));
    FrameBlock block{
        .viewProjection = worldToClip(),
        .view = m_view,
        .projection = m_projection,
        .eye = {view.position(), 1.0f},
        .toEye = view.orthographicHeight > 0.0f ? glm::vec4(-view.forward(), 0.0f) : glm::vec4(0.0f, 0.0f, 0.0f, 1.0f),
        .ambient = {list.ambient, 0.0f},
        .viewport = {size, view.nearClip, view.farClip},
        .time = list.time,
    };

    const Frustum frustum(block.viewProjection);
    bool hasSun = false;
    m_lightTexels.clear();
    for (const DrawLight& light : list.lights) {
        if (light.kind == LightKind::Sun && !std::exchange(hasSun, true)) {
            block.toSun = {towards(light), 0.0f};
            block.sunIntensity = {light.intensity, 0.0f};
        } else if (reaches(light, frustum)) {
            appendLight(m_lightTexels, light, view.position());
            ++block.lightCount;
        }
    }
    if (!m_lightTexels.empty())
        m_lights.assign(m_lightTexels, GL_STREAM_DRAW);
    m_lights.bind(LightsUnit);
    m_gl->glBindBufferBase(GL_UNIFORM_BUFFER, frameBlockBinding, m_block.id());
    m_gl->glBufferData(GL_UNIFORM_BUFFER, sizeof(block), &block, GL_STREAM_DRAW);
}

} // namespace kiln
