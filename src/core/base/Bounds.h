#pragma once

#include <glm/glm.hpp>

#include <limits>

namespace kiln {

/// An axis-aligned box. It starts empty.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::max()};
    glm::vec3 max{std::numeric_limits<float>::lowest()};

    bool empty() const { return min.x > max.x; }
    glm::vec3 center() const { return (min + max) * 0.5f; }
    glm::vec3 halfSize() const { return (max - min) * 0.5f; }

    void add(glm::vec3 point) { add(Bounds{point, point}); }

    void add(const Bounds& other)
    {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The box around this one after an affine transform.
    Bounds transformed(const glm::mat4& matrix) const
    {
        if (empty())
            return {};
        const glm::vec3 middle(matrix * glm::vec4(center(), 1.0f));
        const glm::vec3 half = halfSize();
        const glm::vec3 reach(glm::abs(matrix[0]) * half.x + glm::abs(matrix[1]) * half.y
                              + glm::abs(matrix[2]) * half.z);
        return {middle - reach, middle + reach};
    }
};

} // namespace kiln
