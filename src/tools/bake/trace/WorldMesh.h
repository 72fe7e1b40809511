#pragma once

#include "core/light/BakeInput.h"

namespace kiln::bake {

struct SurfacePoint {
    glm::vec3 position{0.0f};
    glm::vec3 normal{0.0f, 0.0f, 1.0f}; ///< As it is shaded.
    glm::vec3 face{0.0f, 0.0f, 1.0f};   ///< That of its triangle.

    /// Where a ray can start without hitting the surface itself.
    glm::vec3 lifted() const
    {
        const glm::vec3 size = glm::abs(position);
        return position + face * (2e-4f + 4e-6f * std::max({size.x, size.y, size.z}));
    }
};

/// A static part of triangles, where it is in the world. Points on it are a triangle and its corners' weights.
/// Of its material it knows the base colour and the emission, with their textures. It runs no shader.
class WorldMesh {
public:
    explicit WorldMesh(const StaticPart& part);

    const StaticPart& part() const { return *m_part; }
    std::span<const glm::vec3> positions() const { return m_positions; }
    std::uint32_t triangleCount() const { return m_part->mesh->indices.size() / 3; }
    glm::vec3 corner(std::uint32_t triangle, int index) const { return m_positions[vertexOf(triangle, index)]; }

    /// To its front, and as long as twice its area.
    glm::vec3 crossOfSides(std::uint32_t triangle) const;
    glm::vec3 faceOf(std::uint32_t triangle) const { return m_faces[triangle]; }
    /// Of its emission, without the texture.
    float brightness() const { return m_brightness; }
    /// Whether it has no inside, being flat or drawn from both sides.
    bool isSheet() const { return m_isSheet; }
    bool isMirrored() const { return m_isMirrored; }

    SurfacePoint pointAt(std::uint32_t triangle, glm::vec3 weights) const;
    glm::vec3 albedoAt(std::uint32_t triangle, glm::vec3 weights) const;
    glm::vec3 emissionAt(std::uint32_t triangle, glm::vec3 weights) const;
    bool hasHoleAt(std::uint32_t triangle, glm::vec3 weights) const;

private:
    std::uint32_t vertexOf(std::uint32_t triangle, int index) const
    {
        return m_part->mesh->indices[std::size_t{3} * triangle + index];
    }

    template <class T> T blend(const std::vector<T>& values, std::uint32_t triangle, glm::vec3 weights) const
    {
        return values[vertexOf(triangle, 0)] * weights.x + values[vertexOf(triangle, 1)] * weights.y
               + values[vertexOf(triangle, 2)] * weights.z;
    }

    glm::vec4 colorAt(std::uint32_t triangle, glm::vec3 weights) const;
    glm::vec4 texelAt(TextureSlot slot, std::uint32_t triangle, glm::vec3 weights) const;

    const StaticPart* m_part;
    std::vector<glm::vec3> m_positions;
    std::vector<glm::vec3> m_faces;
    float m_brightness;
    glm::mat3 m_turnsNormals;
    bool m_isMirrored;
    bool m_isSheet;
};

} // namespace kiln::bake
