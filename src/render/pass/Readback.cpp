#include "render/pass/Readback.h"

#include "core/base/Profiler.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <array>
#include <span>

namespace kiln {
namespace {

void unpremultiply(Image& image)
{
    for (std::size_t pixel = 0; pixel < image.pixels.size(); pixel += 4) {
        const int alpha = image.pixels[pixel + 3];
        if (alpha == 0 || alpha == 255)
            continue;
        for (std::uint8_t& channel : std::span(image.pixels).subspan(pixel, 3))
            channel = std::min((channel * 255 + alpha / 2) / alpha, 255);
    }
}

} // namespace

Result<Image> readImage(Gl& gl, const Framebuffer& picture)
{
    const ProfileZone zone("Read image");
    const glm::ivec2 size = picture.size();
    const Result<Framebuffer> resolved = Framebuffer::create(gl, size, {.depth = false});
    if (!resolved)
        return resolved.error();
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.id());
    gl.glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    resolved->bind();

    const std::size_t rowBytes = std::size_t{4} * size.x;
    Image image{size.x, size.y, std::vector<std::uint8_t>(rowBytes * size.y)};
    gl.glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    const auto row = [&](int index) { return std::span(image.pixels).subspan(index * rowBytes, rowBytes); };
    for (int index = 0; index < size.y / 2; ++index)
        std::ranges::swap_ranges(row(index), row(size.y - 1 - index));
    unpremultiply(image);
    return image;
}

Image halved(const Image& image, bool isSrgb)
{
    std::array<float, 256> decoded{};
    for (std::size_t level = 0; level < decoded.size(); ++level) {
        const glm::vec3 value(static_cast<float>(level) / 255.0f);
        decoded[level] = (isSrgb ? glm::convertSRGBToLinear(value) : value).r;
    }

    Image half{image.width / 2, image.height / 2, {}};
    half.pixels.reserve(image.pixels.size() / 4);
    for (int index = 0; index < half.width * half.height; ++index) {
        const int corner = 2 * (index / half.width * image.width + index % half.width);
        glm::vec4 sum(0.0f);
        for (const std::size_t pixel : {corner, corner + 1, corner + image.width, corner + image.width + 1}) {
            const std::uint8_t* levels = &image.pixels[4 * pixel];
            sum += glm::vec4(decoded[levels[0]], decoded[levels[1]], decoded[levels[2]], 1.0f)
                   * static_cast<float>(levels[3]);
        }
        const glm::vec3 mean = glm::vec3(sum) / std::max(sum.a, 1.0f);
        const glm::vec3 color = isSrgb ? glm::convertLinearToSRGB(mean, 2.4f) : mean;
        const glm::u8vec4 levels(glm::round(glm::vec4(color * 255.0f, sum.a / 4.0f)));
        half.pixels.insert(half.pixels.end(), {levels.r, levels.g, levels.b, levels.a});
    }
    return half;
}

} // namespace kiln
