#pragma once

#include <glm/glm.hpp>

#include <optional>

namespace kiln {

/// What bricks ask of one character in one tick. They wait in the service Orders<WalkOrders>.
struct WalkOrders {
    struct Jump {
        float height = 0.0f;    ///< In metres; 0 leaves it to Character.jump_speed.
        float shortHop = 1.0f;  ///< The share of its upward speed that is kept when the order ends.
        bool isAnother = false; ///< It counts as a new order even if the last tick had one too.
    };

    glm::vec2 walk{0.0f};     ///< In m/s along the world's X and Y.
    float faceSpeed = 0.0f;   ///< How fast it turns its +Y that way, in degrees a second.
    std::optional<Jump> jump; ///< An order that is given tick after tick makes one jump.
};

} // namespace kiln
