#pragma once

#include <cstdint>
#include <vector>

namespace kiln {

/// 8-bit RGBA, not premultiplied, top row first. Whether it is sRGB depends on what uses it.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;

    /// The magenta checkerboard that stands in for a colour texture that is missing.
    static Image placeholder();
};

} // namespace kiln
