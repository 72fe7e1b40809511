#include "core/textures/Canvas.h"

#include "core/base/Text.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>
#include <cstring>

namespace kiln {

Canvas::Canvas(Start start) : m_start(std::move(start)), m_image{size().x, size().y, {}}
{
    m_image.pixels.resize(offsetOf({0, size().y}));
    reset();
}

Canvas::Pixel Canvas::encode(glm::vec4 linear)
{
    const glm::vec4 encoded = glm::convertLinearToSRGB(glm::clamp(linear, 0.0f, 1.0f), 2.4f);
    return {glm::round(encoded * 255.0f)};
}

Canvas::Pixel Canvas::pixel(glm::ivec2 at) const
{
    if (at != glm::clamp(at, glm::ivec2(0), size() - 1))
        return Pixel(0);
    const std::uint8_t* bytes = &m_image.pixels[offsetOf(at)];
    return {bytes[0], bytes[1], bytes[2], bytes[3]};
}

void Canvas::fill(glm::ivec2 corner, glm::ivec2 extent, Pixel color)
{
    const auto [begin, end] = touch(corner, extent);
    for (int y = begin.y; y < end.y; ++y) {
        std::uint8_t* row = m_image.pixels.data() + offsetOf({0, y});
        for (std::ptrdiff_t x = begin.x; x < end.x; ++x)
            std::memcpy(row + 4 * x, &color, sizeof(color));
    }
}

Result<> Canvas::write(glm::ivec2 corner, glm::ivec2 extent, std::span<const std::uint8_t> bytes)
{
    if (std::min(extent.x, extent.y) < 0 || bytes.size() != std::uint64_t{4} * extent.x * extent.y)
        return Error{{}, concat(bytes.size(), " bytes are not four for each of ", extent.x, 'x', extent.y, " pixels")};
    const auto [begin, end] = touch(corner, extent);
    for (int y = begin.y; y < end.y; ++y) {
        const std::size_t skipped = static_cast<std::size_t>(y - corner.y) * extent.x + (begin.x - corner.x);
        std::ranges::copy(bytes.subspan(4 * skipped, std::size_t{4} * (end.x - begin.x)),
                          &m_image.pixels[offsetOf({begin.x, y})]);
    }
    return {};
}

void Canvas::drawLine(glm::dvec2 from, glm::dvec2 to, double width, Pixel color)
{
    const glm::dvec2 along = to - from;
    const double lengthSquared = glm::dot(along, along);
    if (!std::isfinite(lengthSquared + width))
        return;
    const double radius = std::max(width, 1.0) / 2;
    const auto covers = [&](int x, int y) {
        const glm::dvec2 offset = glm::dvec2(x, y) + 0.5 - from;
        const double share = lengthSquared > 0 ? std::clamp(glm::dot(offset, along) / lengthSquared, 0.0, 1.0) : 0.0;
        return glm::length(offset - share * along) <= radius;
    };
    const auto whole = [](double place, int limit) {
        return static_cast<int>(std::clamp(std::floor(place), -1.0, static_cast<double>(limit)));
    };

    const int lastRow = whole(std::max(from.y, to.y) + radius, size().y);
    for (int y = whole(std::min(from.y, to.y) - radius, size().y); y <= lastRow; ++y) {
        // The shape is convex, so a row holds one run of it.
        int left = whole(std::min(from.x, to.x) - radius, size().x);
        int right = whole(std::max(from.x, to.x) + radius, size().x);
        while (left <= right && !covers(left, y))
            ++left;
        while (left <= right && !covers(right, y))
            --right;
        fill({left, y}, {right - left + 1, 1}, color);
    }
    // A thin dot may cover the middle of no pixel.
    for (const glm::dvec2 end : {from, to})
        setPixel({whole(end.x, size().x), whole(end.y, size().y)}, color);
}

void Canvas::reset()
{
    if (m_start.image) {
        touch({0, 0}, size());
        m_image.pixels = m_start.image->pixels;
    } else {
        fill(m_start.color);
    }
    m_isPainted = false;
}

glm::ivec2 Canvas::cornerOf(std::uint32_t tile) const
{
    return glm::ivec2(tile % tilesAcross(), tile / tilesAcross()) * tileSide;
}

Canvas::Area Canvas::touch(glm::ivec2 corner, glm::ivec2 extent)
{
    const glm::ivec2 begin = glm::max(corner, 0);
    const glm::ivec2 end(
        glm::clamp(glm::i64vec2(corner) + glm::i64vec2(extent), glm::i64vec2(0), glm::i64vec2(size())));
    if (begin.x >= end.x || begin.y >= end.y)
        return {{0, 0}, {0, 0}};
    for (int y = begin.y / tileSide; y <= (end.y - 1) / tileSide; ++y) {
        for (int x = begin.x / tileSide; x <= (end.x - 1) / tileSide; ++x)
            m_changedTiles.mark(y * tilesAcross() + x);
    }
    m_isPainted = true;
    return {begin, end};
}

} // namespace kiln
