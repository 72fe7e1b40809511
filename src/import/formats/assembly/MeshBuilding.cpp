#include "import/formats/assembly/MeshBuilding.h"

#include "import/formats/Rejection.h"

#include <algorithm>
#include <cstring>
#include <numeric>

namespace kiln {
namespace {

constexpr std::uint32_t noVertex = std::numeric_limits<std::uint32_t>::max();

/// Calls `visit` with each vertex array that is not empty.
template <class Mesh, class Visit> void forEachArray(Mesh& mesh, const Visit& visit)
{
    const auto visitAll = [&visit](auto&... arrays) { ((arrays.empty() ? void() : visit(arrays)), ...); };
    visitAll(mesh.positions, mesh.normals, mesh.tangents, mesh.uvs[0], mesh.uvs[1], mesh.colors, mesh.joints[0],
             mesh.joints[1], mesh.weights[0], mesh.weights[1]);
    for (auto& target : mesh.morphTargets)
        visitAll(target.positions, target.normals);
}

template <class T> std::string_view bytesOf(const T& value)
{
    return {reinterpret_cast<const char*>(&value), sizeof value};
}

/// Points the indices at the first of each set of vertices that are equal in every array.
void mergeEqualVertices(MeshData& mesh)
{
    const auto hash = [&mesh](std::uint32_t vertex) {
        std::size_t sum = 0;
        forEachArray(
            mesh, [&](const auto& array) { sum = sum * 31 + std::hash<std::string_view>()(bytesOf(array[vertex])); });
        return sum;
    };
    const auto areEqual = [&mesh](std::uint32_t a, std::uint32_t b) {
        bool equal = true;
        forEachArray(mesh, [&](const auto& array) { equal = equal && bytesOf(array[a]) == bytesOf(array[b]); });
        return equal;
    };

    // Open addressing: a node for each vertex would take most of the import's time.
    std::vector<std::uint32_t> table(mesh.positions.size() * 2, noVertex);
    std::vector<std::uint32_t> first(mesh.positions.size());
    for (std::uint32_t vertex = 0; vertex < first.size(); ++vertex) {
        std::size_t slot = hash(vertex) % table.size();
        while (table[slot] != noVertex && !areEqual(table[slot], vertex))
            slot = (slot + 1) % table.size();
        table[slot] = std::min(table[slot], vertex);
        first[vertex] = table[slot];
    }
    for (std::uint32_t& index : mesh.indices)
        index = first[index];
}

void dropUnusedVertices(MeshData& mesh)
{
    std::vector<std::uint32_t> place(mesh.positions.size(), noVertex);
    for (const std::uint32_t index : mesh.indices)
        place[index] = 0;
    std::uint32_t count = 0;
    for (std::uint32_t& each : place) {
        if (each != noVertex)
            each = count++;
    }
    for (std::uint32_t& index : mesh.indices)
        index = place[index];
    forEachArray(mesh, [&](auto& array) {
        for (std::size_t i = 0; i < place.size(); ++i) {
            if (place[i] != noVertex)
                array[place[i]] = array[i];
        }
        array.resize(count);
        array.shrink_to_fit();
    });
}

bool isDirection(glm::vec3 vector)
{
    return std::isnormal(glm::dot(vector, vector));
}

/// Makes normals unit vectors. One that is zero or not a number is taken from the faces around it.
void mendNormals(MeshData& mesh)
{
    if (std::ranges::none_of(mesh.normals, isDirection)) {
        mesh.normals.clear();
        mesh.tangents.clear();
        for (MorphTarget& target : mesh.morphTargets)
            target.normals.clear();
        return;
    }
    std::vector<glm::vec3> ofFaces(mesh.normals.size(), glm::vec3(0.0f));
    if (mesh.topology == Topology::Triangles && !std::ranges::all_of(mesh.normals, isDirection)) {
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto corner = [&](int n) { return mesh.positions[mesh.indices[i + n]]; };
            for (int n = 0; n < 3; ++n)
                ofFaces[mesh.indices[i + n]] += glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        }
    }
    for (std::size_t i = 0; i < mesh.normals.size(); ++i) {
        const glm::vec3 normal = isDirection(mesh.normals[i]) ? mesh.normals[i] : ofFaces[i];
        mesh.normals[i] = isDirection(normal) ? glm::normalize(normal) : glm::vec3(0.0f, 0.0f, 1.0f);
    }
}

void mendTextureSpace(MeshData& mesh)
{
    if (!std::ranges::all_of(mesh.tangents, [](const glm::vec4& tangent) { return isDirection(tangent); }))
        mesh.tangents.clear();
    for (glm::vec4& tangent : mesh.tangents)
        tangent = {glm::normalize(glm::vec3(tangent)), tangent.w < 0.0f ? -1.0f : 1.0f};
    for (std::vector<glm::vec2>& set : mesh.uvs)
        std::ranges::replace_if(set, [](glm::vec2 uv) { return !std::isfinite(uv.x + uv.y); }, glm::vec2(0.0f));
}

} // namespace

void Influences::add(std::size_t joint, float weight)
{
    if (!(weight > 0.0f))
        return;
    if (joint > std::numeric_limits<std::uint16_t>::max())
        reject("a skin has more than 65536 joints");
    auto narrowJoint = static_cast<std::uint16_t>(joint);
    for (std::size_t i = 0; i < capacity; ++i) {
        if (weight > weights[i]) {
            std::swap(weight, weights[i]);
            std::swap(narrowJoint, joints[i]);
        }
    }
}

void setInfluences(MeshData& mesh, std::span<const Influences> vertices, std::size_t fallbackJoint)
{
    const bool needsTwoSets = std::ranges::any_of(vertices, [](const Influences& each) { return each.weights[4] > 0; });
    for (Influences vertex : vertices) {
        if (vertex.empty())
            vertex.add(fallbackJoint, 1.0f);
        const float sum = std::reduce(vertex.weights.begin(), vertex.weights.end());
        for (std::size_t set = 0; set < (needsTwoSets ? 2 : 1); ++set) {
            const std::uint16_t* joints = &vertex.joints[set * 4];
            const float* weights = &vertex.weights[set * 4];
            mesh.joints[set].emplace_back(joints[0], joints[1], joints[2], joints[3]);
            mesh.weights[set].push_back(glm::vec4(weights[0], weights[1], weights[2], weights[3]) / sum);
        }
    }
}

std::shared_ptr<const MeshData> finishMesh(MeshData mesh, Welding welding)
{
    if (mesh.indices.empty())
        return nullptr;
    const std::size_t count = mesh.positions.size();
    if (const std::uint32_t highest = std::ranges::max(mesh.indices); highest >= count)
        reject("a face uses vertex ", highest, " of a mesh that has ", count, " vertices");
    forEachArray(mesh, [count](const auto& array) {
        if (array.size() != count)
            reject("a mesh has ", count, " vertices, but ", array.size(), " values for one of their attributes");
    });

    mendNormals(mesh);
    if (welding == Welding::MergeEqualVertices)
        mergeEqualVertices(mesh);
    dropUnusedVertices(mesh);
    mendTextureSpace(mesh);
    for (const glm::vec3& position : mesh.positions)
        mesh.bounds.add(position);
    return std::make_shared<const MeshData>(std::move(mesh));
}

} // namespace kiln
