#include "render/shadow/LampShadows.h"

#include "core/light/CubeGrid.h"
#include "core/light/SharedExponent.h"
#include "render/cull/Frustum.h"
#include "render/light/LampGrid.h"
#include "render/light/LightingBlock.h"
#include "render/light/QualityPreset.h"

namespace kiln {
namespace {

constexpr glm::ivec2 tilesInSlot(3, 2);
/// As in shaders/light/shadows.glsl.
constexpr float lampNearClip = 0.03f;
/// The texels along a map's edges that only its filter reaches.
constexpr float borderTexels = 12.0f;

/// As shaders/light/shadows.glsl makes them.
glm::mat3 spotAxes(glm::vec3 back)
{
    const glm::vec3 right =
        glm::normalize(glm::cross(std::abs(back.z) < 0.9f ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0), back));
    return {right, glm::cross(back, right), back};
}

View lampView(const DrawLight& light, const glm::mat3& axes, float focal)
{
    View view{glm::mat4(axes), glm::degrees(2.0f * std::atan(1.0f / focal)), lampNearClip, light.range};
    view.toWorld[3] = {light.position, 1.0f};
    return view;
}

} // namespace

void LampShadows::assign(const DrawList& list, std::span<SeenLamp> lamps, const View& view,
                         const glm::mat4& worldToClip, const QualityPreset& preset, LightingBlock& block,
                         RenderStats& stats)
{
    const int side = preset.lampTileSide;
    const int columns = preset.lampSlots > 8 ? 4 : 2;
    const glm::ivec2 size = glm::ivec2(columns, preset.lampSlots / columns) * tilesInSlot * side;
    if (!m_atlas.resize(size))
        return;
    m_holders.resize(preset.lampSlots);
    block.lampTile = static_cast<float>(side) / glm::vec2(size);
    block.lampTexel = 1.0f / side;

    const Frustum frustum(worldToClip);
    choose(lamps, view.position());
    for (int slot = 0; slot < preset.lampSlots; ++slot) {
        if (!m_chosen[slot])
            continue;
        const DrawLight& light = *m_chosen[slot]->light;
        const glm::ivec2 corner = glm::ivec2(slot % columns, slot / columns) * tilesInSlot * side;
        const bool isCube = light.kind == LightKind::Point || light.cosOuter < 0.5f;
        const float focal = isCube ? 1.0f - 2.0f * borderTexels / side
                                   : (1.0f - borderTexels / side) / std::tan(std::acos(light.cosOuter));
        m_chosen[slot]->shadow = {glm::vec2(corner) / glm::vec2(size), isCube ? -focal : focal, light.shadowBlur};
        if (!isCube)
            m_atlas.refresh(list, {corner, 2 * side, lampView(light, spotAxes(light.backwards()), focal)}, stats);
        for (int face = 0; isCube && face < CubeGrid::faces; ++face) {
            const glm::mat3 axes = CubeGrid::axesOf(face);
            Bounds lit{light.position, light.position};
            for (const float sign : {-1.0f, 1.0f})
                lit.add(light.position + axes * glm::vec3(sign, sign, -1.0f) * light.range);
            if (frustum.mayContain(lit))
                m_atlas.refresh(
                    list, {corner + glm::ivec2(face / 2, face % 2) * side, side, lampView(light, axes, focal)}, stats);
        }
    }
}

void LampShadows::choose(std::span<SeenLamp> lamps, glm::vec3 eye)
{
    constexpr float holdersLead = 1.5f; // So that two lamps do not take turns.
    const auto slotOf = [this](const SeenLamp& lamp) {
        return static_cast<std::size_t>(std::ranges::find(m_holders, lamp.light->owner) - m_holders.begin());
    };
    m_ranked.clear();
    for (SeenLamp& lamp : lamps) {
        const DrawLight& light = *lamp.light;
        if (!light.castsShadow || light.kind == LightKind::Sun || light.range <= 2 * lampNearClip)
            continue;
        const float weight = std::min(light.range, std::sqrt(50.0f * luminanceOf(light.intensity)))
                             / (1.0f + glm::distance(light.position, eye));
        m_ranked.emplace_back(-weight * (slotOf(lamp) < m_holders.size() ? holdersLead : 1.0f), &lamp);
    }
    std::ranges::sort(m_ranked);
    m_ranked.resize(std::min(m_ranked.size(), m_holders.size()));

    m_chosen.assign(m_holders.size(), nullptr);
    for (auto& [weight, lamp] : m_ranked) {
        if (const std::size_t slot = slotOf(*lamp); slot < m_chosen.size() && !m_chosen[slot])
            m_chosen[slot] = std::exchange(lamp, nullptr);
    }
    for (const auto& [weight, lamp] : m_ranked) {
        if (!lamp)
            continue;
        const auto free = std::ranges::find(m_chosen, nullptr);
        *free = lamp;
        m_holders[free - m_chosen.begin()] = lamp->light->owner;
    }
}

} // namespace kiln
