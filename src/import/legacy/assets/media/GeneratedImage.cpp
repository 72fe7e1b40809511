#include "import/legacy/assets/media/GeneratedImage.h"

#include "import/legacy/blend/BlendFile.h"

namespace kiln::legacy::assets {
namespace {

glm::vec3 rainbow(float hue)
{
    return glm::clamp(glm::abs(glm::fract(hue + glm::vec3(3, 2, 1) / 3.0f) * 6.0f - 3.0f) - 1.0f, 0.0f, 1.0f);
}

/// Grey squares, each with a coloured cross.
glm::vec3 uvGridAt(glm::ivec2 pixel)
{
    constexpr int side = 32;
    const glm::ivec2 square = pixel / side;
    const glm::ivec2 fromMiddle = glm::abs(pixel % side - side / 2);
    if (std::min(fromMiddle.x, fromMiddle.y) == 0 && std::max(fromMiddle.x, fromMiddle.y) < 4)
        return rainbow(static_cast<float>((square.x + 7 * square.y) % 8) / 8.0f);
    return glm::vec3((square.x + square.y) % 2 == 0 ? 0.25f : 0.58f);
}

/// Squares whose hue changes across the image and whose brightness rises up it.
glm::vec3 colorGridAt(glm::ivec2 pixel, glm::ivec2 size)
{
    const glm::ivec2 square = pixel * 8 / size;
    const float shade = (pixel.x / 32 + pixel.y / 32) % 2 == 0 ? 0.0f : 0.1f;
    return rainbow(static_cast<float>(square.x) / 8.0f) * (0.3f + 0.075f * static_cast<float>(square.y)) + shade;
}

} // namespace

Image generatedImage(Struct image)
{
    const int pattern = image.integer("gen_type");
    const glm::ivec2 size =
        glm::clamp(glm::ivec2(image.integer("gen_x", 256), image.integer("gen_y", 256)), 1, pattern == 0 ? 256 : 1024);
    const glm::vec4 blank(image.vec3("gen_color"), image.number("gen_color", 1.0f, 3));
    Image made{size.x, size.y};
    image.file().spend(std::size_t{4} * size.x * size.y);
    made.pixels.reserve(std::size_t{4} * size.x * size.y);
    for (int y = size.y - 1; y >= 0; --y) {
        for (int x = 0; x < size.x; ++x) {
            const glm::vec4 color =
                pattern == 0 ? blank : glm::vec4(pattern == 1 ? uvGridAt({x, y}) : colorGridAt({x, y}, size), 1.0f);
            const glm::u8vec4 bytes(glm::clamp(color, 0.0f, 1.0f) * 255.0f + 0.5f);
            made.pixels.insert(made.pixels.end(), {bytes.r, bytes.g, bytes.b, bytes.a});
        }
    }
    return made;
}

} // namespace kiln::legacy::assets
