#include "render/shadow/SunShadows.h"

#include "core/draw/DrawList.h"
#include "render/light/LightingBlock.h"
#include "render/light/QualityPreset.h"
#include "render/shadow/Cascades.h"

namespace kiln {

void SunShadows::draw(const DrawList& list, const View& view, glm::vec2 size, const Bounds& scene,
                      const QualityPreset& preset, LightingBlock& block, RenderStats& stats)
{
    // Until they are described, no point is in any of them.
    block.cascadeMiddles.fill(glm::vec4(1e15f));
    block.cascadeReach = glm::vec4(1.0f);
    const DrawLight* sun = list.firstSun();
    const int side = preset.cascadeSide;
    const int count = static_cast<int>(preset.cascadeEnds.size());
    if (!m_atlas.resize({count * side, side}) || !sun || !sun->castsShadow || scene.empty())
        return;

    const std::array cascades =
        fitCascades(view, size.x / size.y, sun->backwards(), list.environment.shadowDistance, scene, preset);
    const glm::mat4& toWorld = cascades.front().view.toWorld;
    block.sunAxes = {toWorld[0], toWorld[1], -toWorld[2]};
    block.cascadeWidth = 1.0f / count;
    block.cascadeTexel = 1.0f / side;
    block.sunBlur = sun->shadowBlur;
    for (int place = 0; place < static_cast<int>(mostCascades); ++place) {
        const int index = std::max(place + count - static_cast<int>(mostCascades), 0); // The last is always the fourth.
        const Cascade& cascade = cascades[index];
        m_atlas.refresh(list, {{index * side, 0}, side, cascade.view}, stats);
        const float scale = 1.0f / cascade.view.orthographicHeight;
        const glm::vec3 eye = (view.position() - cascade.view.position()) * glm::mat3(block.sunAxes);
        block.cascades[place] = {eye * scale + glm::vec3(index + 0.5f, 0.5f, 0.0f), scale};
        block.cascadeReach[place] = 1.0f / (cascade.radius * cascade.radius);
        for (int axis = 0; axis < 3; ++axis)
            block.cascadeMiddles[axis][place] = cascade.middle[axis] - view.position()[axis];
    }
}

} // namespace kiln
