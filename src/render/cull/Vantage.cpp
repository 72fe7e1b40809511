#include "render/cull/Vantage.h"

#include "core/draw/View.h"

#include <algorithm>

namespace kiln {

Vantage::Vantage(const View& view, glm::ivec2 size)
    : m_position(view.position())
    , m_forward(view.forward())
    , m_hasPerspective(view.orthographicHeight <= 0.0f)
{
    const float height = m_hasPerspective ? 2.0f * std::tan(glm::radians(view.fov) / 2) : view.orthographicHeight;
    m_pixel = height / (static_cast<float>(size.y) * std::max(view.stretch, 1.0f));
}

bool Vantage::looksAlongAxis() const
{
    const glm::vec3 along = glm::abs(m_forward);
    return std::max({along.x, along.y, along.z}) > 0.9999f;
}

} // namespace kiln
