#include "gui/editor/viewport/math/Compass.h"

#include <algorithm>

namespace kiln {
namespace {

constexpr float margin = 10.0f;

} // namespace

Compass::Compass(const Projection& projection) : m_center(projection.size().x - radius - margin, radius + margin)
{
    const glm::mat3 toPicture = glm::transpose(glm::mat3(projection.view().toWorld));
    for (int i = 0; i < 6; ++i) {
        Knob& knob = m_knobs[i];
        knob.side = static_cast<Side>(i);
        const glm::vec3 direction = toPicture[knob.axis()] * (knob.isPositive() ? 1.0f : -1.0f);
        knob.pixel = m_center + glm::vec2(direction.x, -direction.y) * (radius - knobRadius - 2.0f);
        knob.nearness = direction.z;
    }
    std::ranges::sort(m_knobs, {}, &Knob::nearness);
}

std::optional<Side> Compass::knobAt(glm::vec2 pixel) const
{
    std::optional<Side> nearest;
    for (const Knob& knob : m_knobs) {
        if (glm::distance(pixel, knob.pixel) <= knobRadius + 1.0f)
            nearest = knob.side;
    }
    return nearest;
}

Side opposite(Side side)
{
    return static_cast<Side>(static_cast<int>(side) ^ 1);
}

} // namespace kiln
