#pragma once

#include <glm/glm.hpp>

namespace kiln {

/// What a drag has done since it began, in world space: a scale and a turn about `pivot`, then a move.
struct TransformChange {
    glm::vec3 pivot{0.0f};
    glm::mat3 scaleAxes{1.0f}; ///< Orthonormal.
    glm::vec3 scale{1.0f};     ///< Along each of `scaleAxes`.
    glm::vec3 turnAxis{0.0f, 0.0f, 1.0f};
    float degrees = 0.0f; ///< Anticlockwise, seen from where `turnAxis` points.
    glm::vec3 move{0.0f};

    bool isNothing() const { return scale == glm::vec3(1.0f) && degrees == 0.0f && move == glm::vec3(0.0f); }
};

} // namespace kiln
