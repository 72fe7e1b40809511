#pragma once

#include "core/base/Bounds.h"

#include <array>
#include <optional>
#include <vector>

namespace kiln {

/// The shape and the paint of a terrain, as values at the corners of a square of cells.
///
/// In its space, X and Y count cells from the south-west corner and Z is in metres. Each cell is two triangles that
/// meet on the diagonal from south-west to north-east. A place beyond the edge counts as the nearest one on it.
struct Heightmap {
    /// Row by row, from the south.
    using Grid = std::vector<float>;

    static constexpr int usualCells = 128;
    static constexpr int mostCells = 1024;
    /// In metres, up or down. Up to here a float holds millimetres.
    static constexpr float highest = 8000.0f;

    /// Flat and unpainted. `count` is a power of two.
    explicit Heightmap(int count = usualCells);

    int cells;
    Grid heights;
    /// Of layers 2 to 4, from 0 to 1. The first layer has the rest.
    std::array<Grid, 3> shares;

    std::size_t indexOf(glm::ivec2 point) const
    {
        const glm::ivec2 inside = glm::clamp(point, 0, cells);
        return inside.y * (cells + 1) + inside.x;
    }

    float height(glm::ivec2 point) const { return heights[indexOf(point)]; }
    /// On the triangles of a grid that keeps only each `step`th point.
    float heightAt(glm::vec2 place, int step = 1) const;
    /// The rise for each cell along X and Y, of the triangle at a place.
    glm::vec2 slopeAt(glm::vec2 place) const;
    Bounds bounds() const;

    /// Where a ray first comes down on the ground. It may miss a ridge that is thinner than a quarter of a cell.
    std::optional<glm::vec3> hit(glm::vec3 origin, glm::vec3 direction) const;

    /// The same ground with another number of cells.
    Heightmap resampled(int count) const;

    bool operator==(const Heightmap&) const = default;
};

} // namespace kiln
