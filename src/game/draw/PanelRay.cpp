#include "game/draw/PanelRay.h"

#include "core/draw/DrawList.h"
#include "core/interface/Cards.h"
#include "core/world/World.h"

namespace kiln {
namespace {

struct Meeting {
    float along = 1.0f;   ///< The share of the ray before it.
    float outside = 0.0f; ///< How far beyond the triangle it is, in the triangle's own lengths.
    glm::vec2 uv{0.0f};
};

bool crosses(const Segment& ray, float until, const Bounds& box)
{
    constexpr float slack = 1e-4f; // A flat mesh has a box with no depth.
    const glm::vec3 step = 1.0f / (ray.to - ray.from);
    const glm::vec3 one = (box.min - slack - ray.from) * step;
    const glm::vec3 other = (box.max + slack - ray.from) * step;
    const glm::vec3 enters = glm::min(one, other);
    const glm::vec3 leaves = glm::max(one, other);
    return std::max({enters.x, enters.y, enters.z, 0.0f}) <= std::min({leaves.x, leaves.y, leaves.z, until});
}

/// Calls `visit` for each triangle whose plane the ray meets from a side that is drawn.
template <class Visit> void meetTriangles(const DrawItem& item, const Segment& ray, const Visit& visit)
{
    const MeshData& mesh = *item.mesh;
    const glm::mat4 toMesh = glm::inverse(item.transform);
    const glm::vec3 from = toMesh * glm::vec4(ray.from, 1.0f);
    const glm::vec3 way = toMesh * glm::vec4(ray.to - ray.from, 0.0f);
    for (std::size_t first = 0; mesh.topology == Topology::Triangles && first + 2 < mesh.indices.size(); first += 3) {
        const std::span corners = std::span(mesh.indices).subspan(first, 3);
        const glm::vec3 origin = mesh.positions[corners[0]];
        const glm::vec3 one = mesh.positions[corners[1]] - origin;
        const glm::vec3 other = mesh.positions[corners[2]] - origin;
        const glm::vec3 normal = glm::cross(one, other);
        const float facing = -glm::dot(way, normal);
        if (const bool isDrawn = facing > 0.0f || (facing < 0.0f && item.material->surface.doubleSided); !isDrawn)
            continue;
        const glm::vec3 sweep = glm::cross(from - origin, way) / facing;
        const glm::vec2 share(glm::dot(other, sweep), -glm::dot(one, sweep));
        const glm::vec3 weights(1.0f - share.x - share.y, share);
        Meeting meeting{glm::dot(from - origin, normal) / facing, -std::min({weights.x, weights.y, weights.z, 0.0f})};
        for (int corner = 0; corner < 3 && !mesh.uvs[0].empty(); ++corner)
            meeting.uv += weights[corner] * mesh.uvs[0][corners[corner]];
        if (meeting.along >= 0.0f)
            visit(meeting);
    }
}

std::optional<Meeting> firstMeeting(const DrawItem& item, const Segment& ray, float until)
{
    constexpr float seam = 1e-5f; // A ray along an edge must not slip between two triangles.
    std::optional<Meeting> first;
    if (crosses(ray, until, item.bounds)) {
        meetTriangles(item, ray, [&](const Meeting& meeting) {
            if (meeting.outside < seam && meeting.along < (first ? first->along : until))
                first = meeting;
        });
    }
    return first;
}

} // namespace

std::optional<PanelHit> findPanelOnRay(const World& world, const DrawList& list, const Segment& ray)
{
    const Column<Panel>& panels = world.column<Panel>();
    const float length = glm::distance(ray.from, ray.to);
    std::optional<PanelHit> hit;
    float until = 1.0f;
    for (const DrawItem& item : list.items) {
        const bool isPanel = item.mesh && !item.mesh->uvs[0].empty() && panels.has(item.owner);
        if (const std::optional<Meeting> meeting = isPanel ? firstMeeting(item, ray, until) : std::nullopt) {
            hit = {item.owner, meeting->uv};
            until = meeting->along;
        }
    }
    if (const float reach = hit ? panels.read(hit->panel).reach : 0.0f;
        !hit || (reach > 0.0f && until * length > reach))
        return std::nullopt;

    const float clearance = 0.001f / length; // A panel may lie right on a wall.
    const bool isCovered = std::ranges::any_of(list.items, [&](const DrawItem& item) {
        return item.mesh && item.material->surface.alphaMode == AlphaMode::Opaque && !item.deformation
               && !panels.has(item.owner) && firstMeeting(item, ray, until - clearance);
    });
    return isCovered ? std::nullopt : hit;
}

std::optional<glm::vec2> placeOnPanel(const DrawList& list, Slot panel, const Segment& ray)
{
    std::optional<Meeting> best;
    for (const DrawItem& item : list.items) {
        if (!item.mesh || item.owner != panel || item.mesh->uvs[0].empty())
            continue;
        meetTriangles(item, ray, [&best](const Meeting& meeting) {
            if (!best || std::tie(meeting.outside, meeting.along) < std::tie(best->outside, best->along))
                best = meeting;
        });
    }
    return best ? std::optional(best->uv) : std::nullopt;
}

} // namespace kiln
