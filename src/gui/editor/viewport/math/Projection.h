#pragma once

#include "core/draw/View.h"

#include <optional>
#include <utility>

namespace kiln {

struct Ray {
    glm::vec3 origin{0.0f};
    glm::vec3 direction{0.0f, 0.0f, -1.0f}; ///< Of length 1.

    glm::vec3 at(float distance) const { return origin + direction * distance; }

    /// Empty if the plane is behind the origin or edge-on.
    std::optional<glm::vec3> hitPlane(glm::vec3 point, glm::vec3 normal) const;
};

/// Converts between the world and a picture of it. Pixels are logical ones, counted from the top left.
class Projection {
public:
    Projection(const View& view, glm::vec2 size);

    const View& view() const { return m_view; }
    glm::vec2 size() const { return m_size; }
    bool isOrthographic() const { return m_view.orthographicHeight > 0.0f; }

    /// Metres in front of the eye.
    float depthOf(glm::vec3 point) const;
    /// Empty for a point that is nearer than the near plane.
    std::optional<glm::vec2> project(glm::vec3 point) const;
    /// The part of a line that is beyond the near plane, if any.
    std::optional<std::pair<glm::vec2, glm::vec2>> project(glm::vec3 from, glm::vec3 to) const;

    Ray rayThrough(glm::vec2 pixel) const;
    /// The direction in which the viewer is, seen from a point.
    glm::vec3 towardsEye(glm::vec3 point) const;
    float metresPerPixel(glm::vec3 point) const;

private:
    glm::vec2 toPixel(glm::vec3 point) const;
    float metresPerPixelAt(float depth) const;

    View m_view;
    glm::vec2 m_size;
};

} // namespace kiln
