#include "core/assets/Image.h"

#include "core/light/SharedExponent.h"

#include <glm/gtc/color_space.hpp>

#include <array>

namespace kiln {

glm::vec3 Image::lightAt(int x, int y) const
{
    static const auto linear = [] {
        std::array<float, 256> all{};
        for (std::size_t level = 0; level < all.size(); ++level)
            all[level] = glm::convertSRGBToLinear(glm::vec3(static_cast<float>(level) / 255.0f)).x;
        return all;
    }();
    const std::size_t index = static_cast<std::size_t>(y) * width + x;
    if (!radiance.empty())
        return unpackLight(radiance[index]);
    return {linear[pixels[4 * index]], linear[pixels[4 * index + 1]], linear[pixels[4 * index + 2]]};
}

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
