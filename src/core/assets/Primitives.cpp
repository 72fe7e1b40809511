#include "core/assets/Primitives.h"

#include <glm/gtc/constants.hpp>

#include <cmath>
#include <span>

namespace kiln {
namespace {

constexpr std::uint32_t segments = 32;
constexpr int rings = 16;

void addVertex(MeshData& mesh, glm::vec3 position, glm::vec3 normal, glm::vec2 uv)
{
    mesh.positions.push_back(position);
    mesh.normals.push_back(normal);
    mesh.uvs[0].push_back(uv);
    mesh.bounds.add(position);
}

/// A unit square that shows a whole image upright, `up` being the image's top.
void addSquare(MeshData& mesh, glm::vec3 center, glm::vec3 normal, glm::vec3 up)
{
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    const glm::vec3 right = glm::cross(up, normal);
    for (const glm::vec2 uv : {glm::vec2(0, 1), glm::vec2(1, 1), glm::vec2(1, 0), glm::vec2(0, 0)})
        addVertex(mesh, center + right * (uv.x - 0.5f) + up * (0.5f - uv.y), normal, uv);
    for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3})
        mesh.indices.push_back(first + corner);
}

/// A point of an outline, as distance from the Z axis and height.
struct ProfilePoint {
    glm::vec2 position;
    glm::vec2 normal;
};

/// Spins an outline, given from top to bottom, about Z. An image is wrapped round it, or laid on it if it is flat.
void addRevolved(MeshData& mesh, std::span<const ProfilePoint> profile)
{
    const auto first = static_cast<std::uint32_t>(mesh.positions.size());
    const float top = profile.front().position.y;
    const float height = top - profile.back().position.y;
    for (const ProfilePoint& point : profile) {
        for (std::uint32_t segment = 0; segment <= segments; ++segment) {
            const float angle = glm::two_pi<float>() * static_cast<float>(segment % segments) / segments;
            const glm::vec2 outward(-std::sin(angle), std::cos(angle)); // The seam is at the back.
            const glm::vec2 across = outward * point.position.x;
            const glm::vec2 uv =
                height > 0 ? glm::vec2(static_cast<float>(segment) / segments, (top - point.position.y) / height)
                           : glm::vec2(0.5f + across.x, 0.5f - across.y * point.normal.y);
            addVertex(mesh, {across, point.position.y}, {outward * point.normal.x, point.normal.y}, uv);
        }
    }
    for (std::uint32_t row = 0; row + 1 < profile.size(); ++row) {
        for (std::uint32_t segment = 0; segment < segments; ++segment) {
            const std::uint32_t upper = first + row * (segments + 1) + segment;
            const std::uint32_t lower = upper + segments + 1;
            if (profile[row + 1].position.x > 0)
                mesh.indices.insert(mesh.indices.end(), {upper, lower, lower + 1});
            if (profile[row].position.x > 0)
                mesh.indices.insert(mesh.indices.end(), {upper, lower + 1, upper + 1});
        }
    }
}

void addBottom(MeshData& mesh)
{
    addRevolved(mesh, {{{{0.5f, -0.5f}, {0, -1}}, {{0, -0.5f}, {0, -1}}}});
}

/// Two half spheres with a cylinder of `length` between them.
void addCapsule(MeshData& mesh, float length)
{
    std::vector<ProfilePoint> profile;
    for (int ring = 0; ring <= rings; ++ring) {
        const float angle = glm::pi<float>() * static_cast<float>(ring) / rings;
        const glm::vec2 normal(ring % rings == 0 ? 0.0f : std::sin(angle), std::cos(angle));
        if (ring <= rings / 2)
            profile.push_back({normal * 0.5f + glm::vec2(0, length / 2), normal});
        if (ring > rings / 2 || (ring == rings / 2 && length > 0))
            profile.push_back({normal * 0.5f - glm::vec2(0, length / 2), normal});
    }
    addRevolved(mesh, profile);
}

MeshData build(Primitive primitive)
{
    constexpr glm::vec3 x(1, 0, 0);
    constexpr glm::vec3 y(0, 1, 0);
    constexpr glm::vec3 z(0, 0, 1);
    const glm::vec2 slope = glm::normalize(glm::vec2(2, 1));

    MeshData mesh;
    switch (primitive) {
    case Primitive::Cube:
        for (const glm::vec3 normal : {x, -x, y, -y, z, -z})
            addSquare(mesh, normal * 0.5f, normal, normal.z == 0 ? z : y);
        break;
    case Primitive::Plane: addSquare(mesh, glm::vec3(0), z, y); break;
    case Primitive::Sphere: addCapsule(mesh, 0.0f); break;
    case Primitive::Capsule: addCapsule(mesh, 1.0f); break;
    case Primitive::Cylinder:
        addRevolved(mesh, {{{{0, 0.5f}, {0, 1}}, {{0.5f, 0.5f}, {0, 1}}}});
        addRevolved(mesh, {{{{0.5f, 0.5f}, {1, 0}}, {{0.5f, -0.5f}, {1, 0}}}});
        addBottom(mesh);
        break;
    case Primitive::Cone:
        // The tip has no one normal. A ring close below it keeps the side's shading smooth.
        addRevolved(mesh,
                    {{{{0, 0.5f}, slope}, {{0.02f, 0.46f}, slope}, {{0.15f, 0.2f}, slope}, {{0.5f, -0.5f}, slope}}});
        addBottom(mesh);
        break;
    }
    return mesh;
}

} // namespace

const std::shared_ptr<const MeshData>& primitiveMesh(Primitive primitive)
{
    static const auto meshes = [] {
        std::array<std::shared_ptr<const MeshData>, static_cast<std::size_t>(Primitive::Capsule) + 1> all;
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = std::make_shared<const MeshData>(build(static_cast<Primitive>(i)));
        return all;
    }();
    return meshes[static_cast<std::size_t>(primitive)];
}

} // namespace kiln
