#pragma once

#include "core/base/Bounds.h"

#include <algorithm>
#include <array>
#include <cmath>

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

/// Around where a box is seen in a picture, from -1 to 1 each way. It is the whole picture if the box reaches the eye.
inline Bounds projected(const Bounds& box, const glm::mat4& worldToClip)
{
    Bounds seen;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 point = glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4));
        const glm::vec4 clip = worldToClip * glm::vec4(point, 1.0f);
        if (!(clip.w > 0.0f) || !std::isfinite(clip.x + clip.y))
            return {glm::vec3(-1.0f), glm::vec3(1.0f)};
        seen.add(glm::clamp(glm::vec3(clip) / clip.w, -1.0f, 1.0f));
    }
    return seen;
}

} // namespace kiln
