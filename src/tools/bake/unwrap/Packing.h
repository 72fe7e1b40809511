#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace kiln::bake {

/// Rectangles side by side in one that is about square.
struct Packing {
    glm::ivec2 size{1};
    std::vector<glm::ivec2> corners; ///< In the order that they were given.

    static Packing of(std::span<const glm::ivec2> sizes);
};

} // namespace kiln::bake
