#pragma once

#include "core/draw/DrawLine.h"

#include <glm/gtc/constants.hpp>

#include <vector>

namespace kiln::physics {

/// Adds lines of one colour, given in a space of its own.
struct Pen {
    std::vector<DrawLine>& lines;
    glm::mat4 toWorld{1.0f};
    glm::vec3 color{1.0f};

    void line(glm::vec3 from, glm::vec3 to) const
    {
        lines.push_back({{toWorld * glm::vec4(from, 1.0f), color}, {toWorld * glm::vec4(to, 1.0f), color}});
    }

    /// From `center + start` towards `center + side`, through some radians.
    void arc(glm::vec3 center, glm::vec3 start, glm::vec3 side, float from = 0.0f,
             float to = glm::two_pi<float>()) const
    {
        constexpr float longestStep = glm::two_pi<float>() / 32;
        const int steps = static_cast<int>(std::ceil((to - from) / longestStep));
        const auto pointAt = [&](int step) {
            const float angle = glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps));
            return center + start * std::cos(angle) + side * std::sin(angle);
        };
        for (int step = 0; step < steps; ++step)
            line(pointAt(step), pointAt(step + 1));
    }
};

} // namespace kiln::physics
