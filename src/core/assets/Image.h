#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace kiln {

/// 8-bit RGBA, not premultiplied, top row first. Whether it is sRGB depends on what uses it.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
    std::vector<std::uint32_t> radiance; ///< A PackedLight for each pixel, if the file has more range than `pixels`.

    /// A pixel's linear colour, taking `pixels` to be sRGB.
    glm::vec3 lightAt(int x, int y) const;

    /// The magenta checkerboard that stands in for a colour texture that is missing.
    static Image placeholder();
};

} // namespace kiln
