#include "import/legacy/assets/mesh/Normals.h"

#include <numeric>

namespace kiln::legacy::assets {
namespace {

glm::vec3 unitOr(glm::dvec3 vector, glm::vec3 fallback)
{
    const double length = glm::length(vector);
    return std::isnormal(length) ? glm::vec3(vector / length) : fallback;
}

glm::vec3 faceNormal(const Polygons& polygons, const Points& shape, const Face& face)
{
    const auto offset = [&](std::uint32_t corner) {
        return glm::dvec3(shape[polygons.corners[corner]] - shape[polygons.corners[face.first]]);
    };
    glm::dvec3 sum(0.0);
    for (std::uint32_t corner = face.first + 2; corner < face.end(); ++corner)
        sum += glm::cross(offset(corner - 1), offset(corner));
    return unitOr(sum, {0, 0, 1});
}

/// By fan. Each face counts by its angle there. Zero where they cancel out.
Points fanNormals(const Polygons& polygons, const Points& shape, const std::vector<std::uint32_t>& fans)
{
    Points sums(std::max(shape.size(), fans.size()), glm::vec3(0.0f));
    for (const Face& face : polygons.faces) {
        const glm::vec3 normal = faceNormal(polygons, shape, face);
        for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
            const auto towards = [&](std::uint32_t other) {
                return unitOr(shape[polygons.corners[other]] - shape[polygons.corners[corner]], glm::vec3(0.0f));
            };
            const float cosine = glm::dot(towards(face.before(corner)), towards(face.after(corner)));
            sums[fans[corner]] += normal * std::acos(std::clamp(cosine, -1.0f, 1.0f));
        }
    }
    for (glm::vec3& sum : sums)
        sum = unitOr(sum, glm::vec3(0.0f));
    return sums;
}

std::uint32_t leaderOf(std::vector<std::uint32_t>& leaders, std::uint32_t corner)
{
    while (leaders[corner] != corner) {
        leaders[corner] = leaders[leaders[corner]];
        corner = leaders[corner];
    }
    return corner;
}

} // namespace

void splitEdges(Polygons& polygons, float radians, bool splitsSharp)
{
    const float leastCosine = std::cos(radians) - 1e-5f;
    std::map<Edge, glm::vec3> firstNormals;
    for (const Face& face : polygons.faces) {
        const glm::vec3 normal = faceNormal(polygons, polygons.positions(), face);
        for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
            const auto& [edge, other] = *firstNormals.try_emplace(polygons.edgeAfter(face, corner), normal).first;
            if (glm::dot(normal, other) < leastCosine)
                polygons.marks[edge].isSplit = true;
        }
    }
    for (auto& [edge, mark] : polygons.marks)
        mark.isSplit = mark.isSplit || (splitsSharp && mark.isSharp);
}

std::vector<std::uint32_t> fansOf(const Polygons& polygons)
{
    if (std::ranges::none_of(polygons.marks, [](const auto& each) { return each.second.isSplit; }))
        return polygons.corners;
    std::vector<std::uint32_t> leaders(polygons.corners.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    std::map<Edge, Edge> firstCorners;
    for (const Face& face : polygons.faces) {
        for (std::uint32_t corner = face.first; corner < face.end(); ++corner) {
            const Edge edge = polygons.edgeAfter(face, corner);
            if (const auto mark = polygons.marks.find(edge); mark != polygons.marks.end() && mark->second.isSplit)
                continue;
            const Edge ends = polygons.corners[corner] == edge.first ? Edge(corner, face.after(corner))
                                                                     : Edge(face.after(corner), corner);
            const Edge others = firstCorners.try_emplace(edge, ends).first->second;
            leaders[leaderOf(leaders, ends.first)] = leaderOf(leaders, others.first);
            leaders[leaderOf(leaders, ends.second)] = leaderOf(leaders, others.second);
        }
    }
    for (std::uint32_t corner = 0; corner < leaders.size(); ++corner)
        leaders[corner] = leaderOf(leaders, corner);
    return leaders;
}

Points vertexNormalsOf(const Polygons& polygons, const Points& shape)
{
    Points normals = fanNormals(polygons, shape, polygons.corners);
    normals.resize(shape.size());
    return normals;
}

Points normalsOf(const Polygons& polygons, const Points& shape, const std::vector<std::uint32_t>& fans)
{
    const Points smooth = fanNormals(polygons, shape, fans);
    Points normals(polygons.corners.size());
    for (const Face& face : polygons.faces) {
        const glm::vec3 flat = faceNormal(polygons, shape, face);
        for (std::uint32_t corner = face.first; corner < face.end(); ++corner)
            normals[corner] = face.isSmooth && smooth[fans[corner]] != glm::vec3(0.0f) ? smooth[fans[corner]] : flat;
    }
    return normals;
}

} // namespace kiln::legacy::assets
