#include "tools/bake/trace/WorldMesh.h"

#include "core/light/SharedExponent.h"

namespace kiln::bake {
namespace {

int wrapped(float coordinate, TextureWrap wrap, int pixels)
{
    if (wrap == TextureWrap::Repeat)
        coordinate = glm::fract(coordinate);
    else if (wrap == TextureWrap::Mirror)
        coordinate = 1.0f - std::abs(2.0f * glm::fract(coordinate / 2.0f) - 1.0f);
    return coordinate > 0.0f ? std::min(static_cast<int>(std::min(coordinate, 1.0f) * pixels), pixels - 1) : 0;
}

glm::mat3 cofactorsOf(const glm::mat3& matrix)
{
    return {glm::cross(matrix[1], matrix[2]), glm::cross(matrix[2], matrix[0]), glm::cross(matrix[0], matrix[1])};
}

} // namespace

WorldMesh::WorldMesh(const StaticPart& part)
    : m_part(&part)
    , m_brightness(luminanceOf(glm::max(part.material->surface.emission, 0.0f)))
    , m_turnsNormals(cofactorsOf(glm::mat3(part.transform)))
    , m_isMirrored(glm::determinant(glm::mat3(part.transform)) < 0.0f)
    , m_isSheet(part.material->surface.doubleSided
                || glm::any(glm::equal(part.mesh->bounds.min, part.mesh->bounds.max)))
{
    for (const glm::vec3 position : part.mesh->positions)
        m_positions.emplace_back(part.transform * glm::vec4(position, 1.0f));
    for (std::uint32_t triangle = 0; triangle < triangleCount(); ++triangle)
        m_faces.push_back(glm::normalize(crossOfSides(triangle)));
}

glm::vec3 WorldMesh::crossOfSides(std::uint32_t triangle) const
{
    const glm::vec3 first = corner(triangle, 0);
    return glm::cross(corner(triangle, 1) - first, corner(triangle, 2) - first) * (m_isMirrored ? -1.0f : 1.0f);
}

SurfacePoint WorldMesh::pointAt(std::uint32_t triangle, glm::vec3 weights) const
{
    const glm::vec3 face = m_faces[triangle];
    SurfacePoint point{blend(m_positions, triangle, weights), face, face};
    if (m_part->mesh->normals.empty())
        return point;
    const glm::vec3 normal = glm::normalize(m_turnsNormals * blend(m_part->mesh->normals, triangle, weights))
                             * (m_isMirrored ? -1.0f : 1.0f);
    if (glm::dot(normal, face) > 0.0f)
        point.normal = normal;
    return point;
}

glm::vec3 WorldMesh::albedoAt(std::uint32_t triangle, glm::vec3 weights) const
{
    return glm::clamp(glm::vec3(colorAt(triangle, weights)), 0.0f, 1.0f);
}

glm::vec3 WorldMesh::emissionAt(std::uint32_t triangle, glm::vec3 weights) const
{
    return glm::max(m_part->material->surface.emission, 0.0f) * glm::vec3(texelAt(EmissionSlot, triangle, weights));
}

bool WorldMesh::hasHoleAt(std::uint32_t triangle, glm::vec3 weights) const
{
    const Surface& surface = m_part->material->surface;
    return surface.alphaMode == AlphaMode::Mask && colorAt(triangle, weights).a < surface.alphaCutoff;
}

glm::vec4 WorldMesh::colorAt(std::uint32_t triangle, glm::vec3 weights) const
{
    const std::vector<glm::vec4>& colors = m_part->mesh->colors;
    return m_part->material->surface.baseColor * texelAt(BaseColorSlot, triangle, weights)
           * (colors.empty() ? glm::vec4(1.0f) : blend(colors, triangle, weights));
}

glm::vec4 WorldMesh::texelAt(TextureSlot slot, std::uint32_t triangle, glm::vec3 weights) const
{
    const Texture& texture = m_part->material->textures[slot];
    if (!texture.image || texture.image->pixels.empty())
        return glm::vec4(1.0f);
    const Image& image = *texture.image;
    const std::vector<glm::vec2>& uvs = m_part->mesh->uvs[texture.uvSet];
    const glm::vec2 uv = texture.uvTransform * glm::vec3(uvs.empty() ? glm::vec2(0) : blend(uvs, triangle, weights), 1);
    const int x = wrapped(uv.x, texture.wrapU, image.width);
    const int y = wrapped(uv.y, texture.wrapV, image.height);
    return {glm::min(image.lightAt(x, y), 1.0f),
            image.pixels[4 * (static_cast<std::size_t>(y) * image.width + x) + 3] / 255.0f};
}

} // namespace kiln::bake
