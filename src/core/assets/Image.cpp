#include "core/assets/Image.h"

namespace kiln {

Image Image::placeholder()
{
    constexpr int side = 64;
    constexpr int square = 8;
    Image image{side, side, {}};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const std::uint8_t level = (x / square + y / square) % 2 == 0 ? 255 : 96;
            image.pixels.insert(image.pixels.end(), {level, 0, level, 255});
        }
    }
    return image;
}

} // namespace kiln
