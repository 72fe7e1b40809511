#pragma once

#include "core/base/Bounds.h"

#include <algorithm>
#include <array>

namespace kiln {

/// The part of the world that a matrix puts inside OpenGL's clip volume.
class Frustum {
public:
    explicit Frustum(const glm::mat4& worldToClip)
    {
        const glm::mat4 rows = glm::transpose(worldToClip);
        for (int axis = 0; axis < 3; ++axis) {
            m_planes[2 * axis] = rows[3] + rows[axis];
            m_planes[2 * axis + 1] = rows[3] - rows[axis];
        }
    }

    /// False only if the box is wholly outside.
    bool mayContain(const Bounds& bounds) const
    {
        const glm::vec3 center = bounds.center();
        const glm::vec3 half = bounds.halfSize();
        return std::ranges::none_of(m_planes, [&](const glm::vec4& plane) {
            const glm::vec3 normal(plane);
            return glm::dot(normal, center) + glm::dot(glm::abs(normal), half) + plane.w < 0.0f;
        });
    }

    /// A point is inside where dot(plane, vec4(point, 1)) is at least 0 for all.
    const std::array<glm::vec4, 6>& planes() const { return m_planes; }

private:
    std::array<glm::vec4, 6> m_planes{};
};

} // namespace kiln
