#pragma once

#include "core/base/Bounds.h"

namespace kiln {

struct View;

/// How a picture sees things: from which side, how far off and how large.
class Vantage {
public:
    Vantage() = default;
    Vantage(const View& view, glm::ivec2 size);

    /// Along the line of sight, of a box's nearest and farthest points.
    glm::vec2 depthsOf(const Bounds& box) const
    {
        const float middle = glm::dot(m_forward, box.center() - m_position);
        const float reach = glm::dot(glm::abs(m_forward), box.halfSize());
        return {middle - reach, middle + reach};
    }

    /// In metres. At or behind the eye, it is not above 0.
    float pixelAt(float depth) const { return m_hasPerspective ? m_pixel * depth : m_pixel; }
    /// Of any length.
    glm::vec3 wayToEye(glm::vec3 from) const { return m_hasPerspective ? m_position - from : -m_forward; }
    /// As in a flat game, where faces that overlap have exactly the same depth.
    bool looksAlongAxis() const;

    bool operator==(const Vantage&) const = default;

private:
    glm::vec3 m_position{0.0f};
    glm::vec3 m_forward{0.0f, 0.0f, -1.0f};
    float m_pixel = 0.0f; ///< With perspective, at a depth of 1 m.
    bool m_hasPerspective = false;
};

} // namespace kiln
