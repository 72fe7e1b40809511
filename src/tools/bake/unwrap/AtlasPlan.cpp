#include "tools/bake/unwrap/AtlasPlan.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/light/BakeInput.h"
#include "tools/bake/unwrap/Packing.h"
#include "tools/bake/unwrap/Unwrap.h"

#include <map>

namespace kiln::bake {
namespace {

/// Null if it can be.
const char* whyNotUnwrapped(const StaticPart& part)
{
    if (part.isDeformed)
        return "it is skinned or morphed";
    if (part.mesh->topology != Topology::Triangles)
        return "it is made of lines or points";
    const double area = areaOf(*part.mesh, glm::mat3(part.transform));
    return area > 0 && std::isfinite(area) ? nullptr : "it has no area";
}

LightmapLayout layoutFor(const StaticPart& part, float density, Diagnostics& diagnostics)
{
    // So that a long thin part has the atlas's width at most, and does not lower the density of all the others.
    const float length = 2.0f * glm::length(part.mesh->bounds.transformed(part.transform).halfSize());
    const glm::mat3 toTexels =
        glm::mat3(part.transform) * std::min(density * part.detail, 0.9f * AtlasPlan::longestSide / length);
    if (!part.mesh->uvs[1].empty()) {
        Result<LightmapLayout> own = layoutFromOwnUvs(*part.mesh, toTexels);
        if (own)
            return std::move(*own);
        diagnostics.warning({part.location, concat("the second UVs of '", part.name, "' ", own.error().message,
                                                   ", so its lightmap has generated ones")});
    }
    return generateLayout(*part.mesh, toTexels);
}

/// Equal for copies of a mesh that differ only in where they are and how they are turned.
auto layoutKey(const StaticPart& part)
{
    const glm::mat3 linear = glm::mat3(part.transform) * part.detail;
    const glm::mat3 metric = glm::transpose(linear) * linear;
    std::array<long, 6> rounded{};
    for (int axis = 0; axis < 3; ++axis) {
        const int next = (axis + 1) % 3;
        const float length = std::max(metric[axis][axis], 1e-15f);
        rounded[axis] = std::lround(50.0f * std::log2(length));
        rounded[3 + axis] =
            std::lround(50.0f * metric[axis][next] / std::sqrt(length * std::max(metric[next][next], 1e-15f)));
    }
    return std::pair(part.mesh.get(), rounded);
}

AtlasPlan planAt(std::vector<const StaticPart*> parts, float density, Diagnostics& diagnostics)
{
    AtlasPlan plan{.parts = std::move(parts)};
    std::map<decltype(layoutKey(*plan.parts.front())), std::uint32_t> shared;
    std::vector<glm::ivec2> sizes;
    for (const StaticPart* part : plan.parts) {
        const auto [layout, isNew] = shared.try_emplace(layoutKey(*part), plan.layouts.size());
        if (isNew)
            plan.layouts.push_back(layoutFor(*part, density, diagnostics));
        plan.places.push_back({part->object.text(), part->part, layout->second});
        sizes.push_back(plan.layouts[layout->second].size);
    }
    const Packing packing = Packing::of(sizes);
    plan.size = packing.size;
    for (std::size_t index = 0; index < sizes.size(); ++index)
        plan.places[index].origin = packing.corners[index];
    return plan;
}

} // namespace

Result<AtlasPlan> AtlasPlan::of(std::span<const StaticPart> parts, float density, Diagnostics& diagnostics)
{
    std::vector<const StaticPart*> lit;
    double area = 0;
    for (const StaticPart& part : parts) {
        if (part.material->surface.shading == Shading::Unlit)
            continue;
        if (const char* reason = whyNotUnwrapped(part)) {
            diagnostics.warning({part.location, concat("'", part.name, "' cannot be unwrapped, as ", reason,
                                                       "; it keeps real-time light")});
            continue;
        }
        lit.push_back(&part);
        area += areaOf(*part.mesh, glm::mat3(part.transform) * part.detail);
    }

    constexpr int mostTries = 8;
    float tried = std::min<double>(density, longestSide * std::sqrt(0.7 / std::max(area, 1e-9)));
    for (int attempt = 0; attempt < mostTries; ++attempt, tried *= 0.8f) {
        AtlasPlan plan = planAt(lit, tried, diagnostics);
        if (std::max(plan.size.x, plan.size.y) > longestSide)
            continue;
        if (tried < density)
            diagnostics.warning({{},
                                 concat("to fit in one lightmap, the scene is baked with a density of ",
                                        std::round(100.0 * tried) / 100, " instead of ", density)});
        return plan;
    }
    return Error{{}, "the static meshes have too many separate faces for one lightmap; mark fewer of them static"};
}

} // namespace kiln::bake
