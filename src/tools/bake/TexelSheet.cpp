#include "tools/bake/TexelSheet.h"

#include "tools/bake/trace/RayScene.h"
#include "tools/bake/unwrap/AtlasPlan.h"
#include "tools/bake/unwrap/Raster.h"

namespace kiln::bake {
namespace {

/// Whether anything stands on the surface between two texels.
bool isBetween(const Texel& one, const Texel& other, const RayScene& scene)
{
    // High enough to clear the bulge of a curved surface.
    const float lift = glm::distance(one.point.position, other.point.position)
                       * (0.02f + 0.5f * glm::distance(one.point.face, other.point.face));
    const glm::vec3 from = one.point.lifted() + one.point.face * lift;
    const glm::vec3 line = other.point.lifted() + other.point.face * lift - from;
    const float length = glm::length(line);
    return length > 0.0f && scene.isBlocked(from, line / length, length);
}

} // namespace

TexelSheet::TexelSheet(const AtlasPlan& plan)
    : m_size(plan.size)
    , m_indices(static_cast<std::size_t>(plan.size.x) * plan.size.y, none)
{
    std::vector<float> gaps; // From each texel's middle to its triangle.
    for (std::size_t index = 0; index < plan.places.size(); ++index) {
        const WorldMesh mesh(*plan.parts[index]);
        const LightmapLayout& layout = plan.layouts[plan.places[index].layout];
        for (std::uint32_t triangle = 0; triangle < mesh.triangleCount(); ++triangle) {
            const auto uvOf = [&](int corner) {
                return layout.uvs[layout.indices[3 * triangle + corner]] + glm::vec2(plan.places[index].origin);
            };
            if (glm::length(mesh.crossOfSides(triangle)) > 1e-18f)
                cover(mesh, triangle, {uvOf(0), uvOf(1), uvOf(2)}, gaps);
        }
    }
}

void TexelSheet::cover(const WorldMesh& mesh, std::uint32_t triangle, const FlatTriangle& corners,
                       std::vector<float>& gaps)
{
    constexpr float widestGap = 0.75f;
    // Walls are built on round numbers, and meet at the rims of charts. A point that is exactly in one is on neither
    // side of it. So each is a little askew, and a little inside its triangle.
    constexpr glm::vec2 askew(0.0137f, 0.0219f);
    constexpr float inset = 0.03f;

    const glm::vec2 middle = (corners[0] + corners[1] + corners[2]) / 3.0f;
    const glm::mat3 world(mesh.corner(triangle, 0), mesh.corner(triangle, 1), mesh.corner(triangle, 2));
    const auto stepOf = [&](glm::vec2 way) {
        return world * (weightsOf(corners, middle + way) - weightsOf(corners, middle));
    };
    const glm::mat2x3 steps(stepOf({1, 0}), stepOf({0, 1}));

    forEachTexelNear(corners, m_size, [&](glm::ivec2 place) {
        const glm::vec2 wanted = glm::vec2(place) + 0.5f + askew;
        const glm::vec2 nearest = nearestIn(corners, wanted);
        const float gap = glm::distance(wanted, nearest);
        std::uint32_t& index = m_indices[static_cast<std::size_t>(place.y) * m_size.x + place.x];
        if (!(gap < (index == none ? widestGap : gaps[index])))
            return;
        if (index == none) {
            index = m_texels.size();
            m_texels.emplace_back();
            gaps.emplace_back();
        }
        const glm::vec2 inside =
            glm::mix(nearest, middle, std::min(inset / (glm::distance(nearest, middle) + 1e-9f), 0.5f));
        gaps[index] = gap;
        m_texels[index] = {place, mesh.pointAt(triangle, weightsOf(corners, inside)), steps};
    });
}

const Texel* TexelSheet::at(glm::ivec2 place) const
{
    if (place != glm::clamp(place, glm::ivec2(0), m_size - 1))
        return nullptr;
    const std::uint32_t index = m_indices[static_cast<std::size_t>(place.y) * m_size.x + place.x];
    return index == none ? nullptr : &m_texels[index];
}

void TexelSheet::link(Texel& texel, const RayScene& scene) const
{
    const float reach = 2.0f * (glm::length(texel.steps[0]) + glm::length(texel.steps[1]));
    for (std::size_t way = 0; way < around.size(); ++way) {
        const Texel* other = at(texel.place + around[way]);
        const float distance = other ? glm::distance(texel.point.position, other->point.position) : reach;
        // A model's own UVs may put unrelated surfaces side by side.
        if (distance >= reach || glm::dot(texel.point.normal, other->point.normal) < 0.5f)
            continue;
        (isBetween(texel, *other, scene) ? texel.walledOff : texel.joined) |= 1U << way;
    }
}

void TexelSheet::findTwins(const RayScene& scene)
{
    const auto reachOf = [](const Texel& texel) {
        return 0.75f * std::max(glm::length(texel.steps[0]), glm::length(texel.steps[1]));
    };
    // Sorted along a slanted line, on which no wall's texels all fall in one place.
    const auto along = [](const Texel* texel) {
        return glm::dot(texel->point.position, glm::vec3(0.68f, 0.57f, 0.46f));
    };
    std::vector<Texel*> rims;
    for (Texel& texel : m_texels) {
        if (!texel.isBuried && ((texel.joined | texel.walledOff) & 0xfU) != 0xfU)
            rims.push_back(&texel);
    }
    std::ranges::sort(rims, {}, along);

    for (Texel* texel : rims) {
        float nearest = reachOf(*texel);
        for (auto each = std::ranges::lower_bound(rims, along(texel) - nearest, {}, along);
             each != rims.end() && along(*each) <= along(texel) + nearest; ++each) {
            const Texel& other = **each;
            const float distance = glm::distance(texel->point.position, other.point.position);
            if (distance < nearest && glm::dot(texel->point.normal, other.point.normal) > 0.95f
                && glm::length(glm::vec2(other.place - texel->place)) > 1.5f && !isBetween(*texel, other, scene)) {
                nearest = distance;
                texel->twin = &other;
            }
        }
    }
}

} // namespace kiln::bake
