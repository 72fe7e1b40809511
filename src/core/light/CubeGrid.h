#pragma once

#include <glm/glm.hpp>

#include <cstddef>

namespace kiln {

/// The texels of a cube map whose axes are the world's, in OpenGL's order: by face, then row, then column.
struct CubeGrid {
    static constexpr int faces = 6;

    int side = 1;

    /// The right, up and back of a camera that takes a face's picture.
    static glm::mat3 axesOf(int face)
    {
        constexpr glm::vec3 x(1, 0, 0);
        constexpr glm::vec3 y(0, 1, 0);
        constexpr glm::vec3 z(0, 0, 1);
        const glm::mat3 all[] = {{-z, -y, -x}, {z, -y, x}, {x, z, -y}, {x, -z, y}, {x, -y, -z}, {-x, -y, z}};
        return all[face];
    }

    std::size_t size() const { return std::size_t{faces} * side * side; }

    /// A point of a texel on the cube from -1 to 1. `within` is from 0 to 1.
    glm::vec3 pointOf(std::size_t texel, glm::vec2 within = glm::vec2(0.5f)) const
    {
        const std::size_t row = texel / side;
        const glm::vec2 place = (glm::vec2(texel % side, row % side) + within) * (2.0f / side) - 1.0f;
        return axesOf(static_cast<int>(row / side)) * glm::vec3(place, -1.0f);
    }

    std::size_t texelAt(glm::vec3 direction) const
    {
        const glm::vec3 length = glm::abs(direction);
        const int axis = length.x >= length.y && length.x >= length.z ? 0 : length.y >= length.z ? 1 : 2;
        const int face = 2 * axis + (direction[axis] < 0.0f ? 1 : 0);
        const glm::vec2 place = glm::vec2(direction * axesOf(face)) / length[axis];
        const glm::ivec2 cell = glm::clamp(glm::ivec2((place + 1.0f) * (0.5f * side)), 0, side - 1);
        return (static_cast<std::size_t>(face) * side + cell.y) * side + cell.x;
    }

    /// Of a texel that lies in this direction, which is 1 long.
    float solidAngleAt(glm::vec3 direction) const
    {
        const glm::vec3 length = glm::abs(direction);
        const float cosine = glm::max(length.x, glm::max(length.y, length.z));
        return 4.0f * cosine * cosine * cosine / static_cast<float>(side * side);
    }
};

} // namespace kiln
