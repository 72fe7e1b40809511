#include "render/pass/FrameInputs.h"

#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "render/light/FixedLights.h"
#include "render/shader/Bindings.h"
#include "render/store/ProgramStore.h"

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
    glm::vec4 fog{0.0f};
    glm::vec3 heightFog{0.0f};
    float time = 0.0f;
    alignas(16) float fogStart = 0.0f; // A block's size is rounded up too.
};

} // namespace

void FrameInputs::update(const DrawList& list, const View& view, glm::ivec2 size)
{
    m_vantage = {view, size};
    m_view = view.viewMatrix();
    m_projection = view.projection(static_cast<float>(size.x) / static_cast<float>(size.y));
    const Environment& air = list.environment;
    FrameBlock block{
        .viewProjection = worldToClip(),
        .view = m_view,
        .projection = m_projection,
        .eye = {view.position(), 1.0f},
        .toEye = view.orthographicHeight > 0.0f ? glm::vec4(-view.forward(), 0.0f) : glm::vec4(0.0f, 0.0f, 0.0f, 1.0f),
        .ambient = {list.ambient, 0.0f},
        .viewport = {size, view.nearClip, view.farClip},
        .fog = {glm::min(air.fogColor, 1.0f), air.fog},
        .heightFog = {air.heightFog, 1.0f / air.fogFalloff, (view.position().z - air.fogLevel) / air.fogFalloff},
        .time = list.time,
        .fogStart = air.fogStart,
    };
    if (const DrawLight* sun = list.firstSun()) {
        block.toSun = {sun->backwards(), 0.0f};
        block.sunIntensity = {sun->intensity, 0.0f};
    }
    if (m_programs->needsFixedLights()) {
        const auto lights = fixedLightsOf(list.lights, m_view);
        m_gl->glBindBufferBase(GL_UNIFORM_BUFFER, fixedLightsBlockBinding, m_fixedLights.id());
        m_gl->glBufferData(GL_UNIFORM_BUFFER, sizeof(lights), lights.data(), GL_STREAM_DRAW);
    }
    m_gl->glBindBufferBase(GL_UNIFORM_BUFFER, frameBlockBinding, m_block.id());
    m_gl->glBufferData(GL_UNIFORM_BUFFER, sizeof(block), &block, GL_STREAM_DRAW);
}

} // namespace kiln
