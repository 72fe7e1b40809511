#pragma once

#include <glm/vec3.hpp>

#include <span>
#include <vector>

namespace kiln::animation {

struct Path;

/// A line through points, on which places are given in metres from its start.
class Curve {
public:
    /// There is at least one point.
    Curve(std::span<const glm::vec3> points, const Path& shape);

    double length() const { return m_distances.back(); }
    /// Beyond its ends a closed curve goes round again, and an open one stops.
    glm::vec3 positionAt(double metres) const;
    /// Not of unit length, and zero where there is none. It turns gradually, even at a corner.
    glm::vec3 directionAt(double metres) const;

private:
    void lineTo(glm::vec3 point);

    bool m_closed;
    std::vector<glm::vec3> m_corners;
    std::vector<double> m_distances; ///< Of each corner. They rise strictly.
};

} // namespace kiln::animation
