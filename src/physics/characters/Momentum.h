#pragma once

#include <glm/glm.hpp>

namespace kiln {

/// What another machine needs, beside a character's place, to go on from a step as this one will. See Walker.
struct Momentum {
    glm::vec2 walk{0.0f};
    glm::vec2 drift{0.0f};
    float rise = 0.0f;
    int jumpsMade = 0;
    bool isGrounded = false;

    bool operator==(const Momentum&) const = default;
};

} // namespace kiln
