#include "render/pass/Readback.h"

#include "core/base/Profiler.h"

#include <algorithm>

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

} // namespace kiln
