#include "import/formats/assimp/AssimpMeshes.h"

#include "import/Triangulation.h"
#include "import/formats/Rejection.h"
#include "import/formats/assembly/ClassicMaterial.h"
#include "import/formats/assembly/MeshBuilding.h"
#include "import/formats/assimp/AssimpScene.h"

#include <glm/gtc/color_space.hpp>

#include <algorithm>

namespace kiln {
namespace {

std::vector<glm::vec3> vectors(const aiVector3D* first, unsigned count)
{
    std::vector<glm::vec3> result;
    result.reserve(first ? count : 0);
    for (const aiVector3D& each : items(first, count))
        result.push_back(toGlm(each));
    return result;
}

std::vector<glm::vec4> readColors(const aiMesh& source, bool areSrgb)
{
    std::vector<glm::vec4> colors;
    for (const aiColor4D& each : items(source.mColors[0], source.mNumVertices)) {
        const glm::vec4 color = glm::clamp(glm::vec4(each.r, each.g, each.b, each.a), 0.0f, 1.0f);
        colors.push_back(areSrgb ? glm::convertSRGBToLinear(color) : color);
    }
    return colors;
}

void readUvs(const aiMesh& source, const MaterialData& material, MeshData& mesh)
{
    for (std::size_t set = 0; set < mesh.uvs.size(); ++set) {
        for (const aiVector3D& uv : items(source.mTextureCoords[set], source.mNumVertices))
            mesh.uvs[set].emplace_back(uv.x, 1.0f - uv.y);
    }
    // These formats name their sets, and Assimp's guess at the number may be one that the mesh lacks.
    if (mesh.uvs[1].empty() && std::ranges::count(material.textures, 1, &Texture::uvSet) > 0)
        mesh.uvs[1] = mesh.uvs[0];
}

void readInfluences(const aiMesh& source, std::span<const std::size_t> joints, MeshData& mesh)
{
    std::vector<Influences> vertices(mesh.positions.size());
    for (std::size_t bone = 0; bone < joints.size(); ++bone) {
        for (const aiVertexWeight& weight : items(source.mBones[bone]->mWeights, source.mBones[bone]->mNumWeights)) {
            if (weight.mVertexId >= vertices.size())
                reject("a bone moves vertex ", weight.mVertexId, " of a mesh that has ", vertices.size(), " vertices");
            vertices[weight.mVertexId].add(joints[bone], weight.mWeight);
        }
    }
    setInfluences(mesh, vertices, 0);
}

MorphTarget readMorphTarget(const aiAnimMesh& shape, const MeshData& mesh)
{
    MorphTarget target{vectors(shape.mVertices, shape.mNumVertices), vectors(shape.mNormals, shape.mNumVertices)};
    if (target.positions.size() != mesh.positions.size())
        reject("a morph target has ", target.positions.size(), " vertices, and its mesh ", mesh.positions.size());
    if (mesh.normals.empty())
        target.normals.clear();
    std::ranges::transform(target.positions, mesh.positions, target.positions.begin(), std::minus());
    std::ranges::transform(target.normals, mesh.normals, target.normals.begin(), std::minus());
    return target;
}

/// The indices for each Topology.
std::array<std::vector<std::uint32_t>, 3> readFaces(const aiMesh& source, std::span<const glm::vec3> positions)
{
    std::array<std::vector<std::uint32_t>, 3> lists;
    auto& [triangles, lines, points] = lists;
    for (const aiFace& face : items(source.mFaces, source.mNumFaces)) {
        const std::span<const std::uint32_t> corners = items(face.mIndices, face.mNumIndices);
        if (!corners.empty() && std::ranges::max(corners) >= positions.size())
            reject("a face uses vertex ", std::ranges::max(corners), " of a mesh that has ", positions.size(),
                   " vertices");
        if (corners.size() >= 3)
            triangulate(corners, positions, triangles);
        else
            std::ranges::copy(corners, std::back_inserter(corners.size() == 2 ? lines : points));
    }
    for (std::uint32_t vertex = 0; !source.HasFaces() && vertex < positions.size(); ++vertex)
        points.push_back(vertex);
    return lists;
}

} // namespace

std::vector<ModelPart> convertAssimpMesh(const aiMesh& source, const std::shared_ptr<const MaterialData>& material,
                                         std::span<const std::size_t> joints, const SceneRules& rules)
{
    const std::shared_ptr<const MaterialData> shown = material ? material : blankMaterial();
    MeshData mesh;
    mesh.positions = vectors(source.mVertices, source.mNumVertices);
    if (rules.keepsNormals)
        mesh.normals = vectors(source.mNormals, source.mNumVertices);
    if (!material && rules.colors != VertexColors::Ignored)
        mesh.colors = readColors(source, rules.colors == VertexColors::Srgb);
    readUvs(source, *shown, mesh);
    if (!joints.empty())
        readInfluences(source, joints, mesh);
    for (const aiAnimMesh* shape : items(source.mAnimMeshes, source.mNumAnimMeshes))
        mesh.morphTargets.push_back(readMorphTarget(*shape, mesh));

    std::vector<ModelPart> parts;
    auto faces = readFaces(source, mesh.positions);
    for (const Topology topology : {Topology::Triangles, Topology::Lines, Topology::Points}) {
        std::vector<std::uint32_t>& indices = faces[static_cast<std::size_t>(topology)];
        if (indices.empty())
            continue;
        MeshData part = mesh;
        part.topology = topology;
        part.indices = std::move(indices);
        parts.push_back({finishMesh(std::move(part), Welding::MergeEqualVertices), shown});
    }
    return parts;
}

} // namespace kiln
