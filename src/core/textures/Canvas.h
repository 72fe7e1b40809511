#pragma once

#include "core/assets/Image.h"
#include "core/base/ChangeSet.h"
#include "core/base/Result.h"

#include <glm/gtc/type_precision.hpp>

#include <span>

namespace kiln {

/// Pixels that a game writes. They are an Image's: 8-bit RGBA, counted from the top left.
/// Whatever falls outside is left out.
class Canvas {
public:
    using Pixel = glm::u8vec4;

    /// What it holds before anything is written.
    struct Start {
        glm::ivec2 size{1};
        Pixel color{255};
        std::shared_ptr<const Image> image; ///< If there is one, it has `size` and stands in for `color`.

        bool operator==(const Start&) const = default;
    };

    /// Changes are noted for squares of this many pixels, so that only those are sent to the GPU.
    static constexpr int tileSide = 64;

    explicit Canvas(Start start);

    /// The pixel that shows a linear colour where the canvas is used as a colour texture.
    static Pixel encode(glm::vec4 linear);

    const Start& start() const { return m_start; }
    glm::ivec2 size() const { return m_start.size; }
    const Image& image() const { return m_image; }
    /// Whether anything was written since it was made or reset.
    bool isPainted() const { return m_isPainted; }

    /// All 0 outside.
    Pixel pixel(glm::ivec2 at) const;
    void setPixel(glm::ivec2 at, Pixel color) { fill(at, {1, 1}, color); }
    void fill(Pixel color) { fill({0, 0}, size(), color); }
    void fill(glm::ivec2 corner, glm::ivec2 extent, Pixel color);
    /// Fails, writing nothing, unless there are four bytes for each pixel of the rectangle.
    Result<> write(glm::ivec2 corner, glm::ivec2 extent, std::span<const std::uint8_t> bytes);
    /// With round ends, so that a line of no length is a dot. The middle of the first pixel is (0.5, 0.5).
    void drawLine(glm::dvec2 from, glm::dvec2 to, double width, Pixel color);
    /// Goes back to the start.
    void reset();

    const ChangeSet& changedTiles() const { return m_changedTiles; }
    /// The top left pixel of a tile.
    glm::ivec2 cornerOf(std::uint32_t tile) const;

private:
    /// The pixels from `begin` up to, and without, `end`.
    struct Area {
        glm::ivec2 begin;
        glm::ivec2 end;
    };

    /// Notes a change to the part of a rectangle that is inside, and returns that part.
    Area touch(glm::ivec2 corner, glm::ivec2 extent);
    std::size_t offsetOf(glm::ivec2 at) const { return 4 * (static_cast<std::size_t>(at.y) * size().x + at.x); }
    int tilesAcross() const { return (size().x + tileSide - 1) / tileSide; }

    Start m_start;
    Image m_image;
    ChangeSet m_changedTiles;
    bool m_isPainted = false;
};

} // namespace kiln
