#include "import/legacy/assets/material/Composite.h"

namespace kiln::legacy::assets {
namespace {

glm::vec3 blended(glm::vec3 below, glm::vec3 above, Layer::Blending blending, float share)
{
    switch (blending) {
    case Layer::Blending::Multiply: return below * glm::mix(glm::vec3(1.0f), above, share);
    case Layer::Blending::Add: return below + above * share;
    case Layer::Blending::Subtract: return below - above * share;
    default: return glm::mix(below, above, share);
    }
}

struct Sheet {
    const Layer* layer;
    Image image;
    bool hasAlpha;

    /// `shades` has the game's number for each byte.
    glm::vec4 over(glm::vec4 below, glm::ivec2 pixel, glm::ivec2 size, const std::array<float, 256>& shades) const
    {
        const glm::ivec2 own = pixel * glm::ivec2(image.width, image.height) / size;
        const std::uint8_t* bytes = &image.pixels[std::size_t{4} * (own.y * image.width + own.x)];
        const glm::vec3 color(shades[bytes[0]], shades[bytes[1]], shades[bytes[2]]);
        const float alpha = static_cast<float>(bytes[3]) / 255.0f;
        const float cover = hasAlpha ? alpha : glm::dot(color, glm::vec3(0.2126f, 0.7152f, 0.0722f));
        const bool multiplies = layer->blending == Layer::Blending::Multiply;
        return {blended(below, color, layer->blending, layer->color * (layer->alpha > 0 ? 1.0f : alpha)),
                glm::mix(below.a, multiplies ? below.a * cover : cover, layer->alpha)};
    }
};

} // namespace

Image Composite::flatten(Images& images, const Look& look) const
{
    std::vector<Sheet> sheets;
    glm::ivec2 size(1);
    for (const Layer& layer : layers) {
        sheets.push_back({&layer, images.pixelsOf(layer.image), layer.hasAlpha});
        size = glm::clamp(glm::ivec2(sheets.back().image.width, sheets.back().image.height), size, glm::ivec2(4096));
    }
    for (const Layer& layer : layers)
        layer.image.file().spend(std::size_t{4} * size.x * size.y);

    std::array<float, 256> shades{};
    for (std::size_t byte = 0; byte < shades.size(); ++byte) {
        const glm::vec3 shown(static_cast<float>(byte) / 255.0f);
        shades[byte] = (look.isManaged ? glm::convertSRGBToLinear(shown) : shown).x;
    }
    Image flat{size.x, size.y};
    flat.pixels.reserve(std::size_t{4} * size.x * size.y);
    for (int index = 0; index < size.x * size.y; ++index) {
        glm::vec4 color = ground;
        for (const Sheet& sheet : sheets)
            color = sheet.over(color, {index % size.x, index / size.x}, size, shades);
        color = glm::clamp(color, 0.0f, 1.0f);
        if (const float brightest = std::max({color.r, color.g, color.b, 1e-6f}); isAdditive)
            color = {glm::vec3(color) / brightest, color.a * brightest};
        const glm::u8vec4 bytes((look.isManaged ? glm::convertLinearToSRGB(color) : color) * 255.0f + 0.5f);
        flat.pixels.insert(flat.pixels.end(), {bytes.r, bytes.g, bytes.b, bytes.a});
    }
    return flat;
}

Image normalsOfHeights(const Image& heights)
{
    constexpr float steepness = 2.0f; // The slope across an edge from black to white.
    const auto at = [&heights](int x, int y) {
        const std::size_t row = (y + heights.height) % heights.height;
        const std::uint8_t* bytes = &heights.pixels[4 * (row * heights.width + (x + heights.width) % heights.width)];
        return static_cast<float>(bytes[0] + bytes[1] + bytes[2]) * steepness / (3 * 255);
    };
    Image normals{heights.width, heights.height};
    normals.pixels.reserve(heights.pixels.size());
    for (int y = 0; y < heights.height; ++y) {
        for (int x = 0; x < heights.width; ++x) {
            const glm::vec3 normal(at(x - 1, y) - at(x + 1, y), at(x, y + 1) - at(x, y - 1), 1.0f);
            const glm::u8vec3 bytes(glm::normalize(normal) * 127.0f + 128.0f);
            normals.pixels.insert(normals.pixels.end(), {bytes.r, bytes.g, bytes.b, 255});
        }
    }
    return normals;
}

} // namespace kiln::legacy::assets
