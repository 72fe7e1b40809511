#include "import/formats/gltf/GltfMeshes.h"

#include "import/formats/assembly/MeshBuilding.h"
#include "import/formats/gltf/GltfAccessors.h"
#include "import/formats/gltf/GltfDocument.h"

#include <numeric>

namespace kiln {
namespace {

using Attributes = std::map<std::string, int>;
using Indices = std::vector<std::uint32_t>;

/// Empty if there is no such attribute.
template <int Size>
std::vector<glm::vec<Size, float>> attribute(const tinygltf::Model& gltf, const Attributes& attributes,
                                             const std::string& name)
{
    if (!attributes.contains(name))
        return {};
    return readGltfVectors<Size>(gltf, attributes.at(name));
}

std::vector<glm::vec4> readColors(const tinygltf::Model& gltf, const Attributes& attributes)
{
    const std::string name = "COLOR_0";
    if (!attributes.contains(name)
        || gltfItem(gltf.accessors, attributes.at(name), "accessor").type != TINYGLTF_TYPE_VEC3)
        return attribute<4>(gltf, attributes, name);
    std::vector<glm::vec4> colors;
    for (const glm::vec3& color : attribute<3>(gltf, attributes, name))
        colors.emplace_back(color, 1.0f);
    return colors;
}

void readInfluences(const tinygltf::Model& gltf, const Attributes& attributes, MeshData& mesh)
{
    std::vector<Influences> vertices;
    for (int set = 0; attributes.contains(concat("JOINTS_", set)) && attributes.contains(concat("WEIGHTS_", set));
         ++set) {
        const Indices joints = readGltfIntegers(gltf, attributes.at(concat("JOINTS_", set)), 4);
        const std::vector<float> weights = readGltfFloats(gltf, attributes.at(concat("WEIGHTS_", set)), 4);
        if (joints.size() != mesh.positions.size() * 4 || weights.size() != joints.size())
            reject("a mesh has joints or weights for too few or too many vertices");
        vertices.resize(mesh.positions.size());
        for (std::size_t i = 0; i < joints.size(); ++i)
            vertices[i / 4].add(joints[i], weights[i]);
    }
    setInfluences(mesh, vertices, 0);
}

/// Unrolls strips, loops and fans, and drops an incomplete last face.
void setFaces(MeshData& mesh, int mode, Indices order)
{
    const auto add = [&](auto... places) { (mesh.indices.push_back(order[places]), ...); };
    const auto keepAll = [&](std::size_t corners) {
        order.resize(order.size() - order.size() % corners);
        mesh.indices = std::move(order);
    };
    switch (mode) {
    case TINYGLTF_MODE_POINTS:
        mesh.topology = Topology::Points;
        keepAll(1);
        break;
    case TINYGLTF_MODE_LINE:
        mesh.topology = Topology::Lines;
        keepAll(2);
        break;
    case TINYGLTF_MODE_LINE_LOOP:
    case TINYGLTF_MODE_LINE_STRIP:
        mesh.topology = Topology::Lines;
        for (std::size_t i = 1; i < order.size(); ++i)
            add(i - 1, i);
        if (mode == TINYGLTF_MODE_LINE_LOOP && order.size() > 2)
            add(order.size() - 1, 0);
        break;
    case TINYGLTF_MODE_TRIANGLES: keepAll(3); break;
    case TINYGLTF_MODE_TRIANGLE_STRIP:
        for (std::size_t i = 0; i + 2 < order.size(); ++i)
            add(i, i + 1 + i % 2, i + 2 - i % 2);
        break;
    case TINYGLTF_MODE_TRIANGLE_FAN:
        for (std::size_t i = 2; i < order.size(); ++i)
            add(0, i - 1, i);
        break;
    default: reject("a primitive has the unknown mode ", mode);
    }
}

} // namespace

std::shared_ptr<const MeshData> convertGltfPrimitive(const tinygltf::Model& gltf, const tinygltf::Primitive& primitive,
                                                     std::array<int, 2> uvSets)
{
    const Attributes& attributes = primitive.attributes;
    MeshData mesh;
    mesh.positions = attribute<3>(gltf, attributes, "POSITION");
    if (mesh.positions.empty())
        return nullptr;
    mesh.normals = attribute<3>(gltf, attributes, "NORMAL");
    mesh.tangents = attribute<4>(gltf, attributes, "TANGENT");
    for (std::size_t i = 0; i < uvSets.size(); ++i)
        mesh.uvs[i] = attribute<2>(gltf, attributes, concat("TEXCOORD_", uvSets[i]));
    mesh.colors = readColors(gltf, attributes);
    readInfluences(gltf, attributes, mesh);

    for (const Attributes& offsets : primitive.targets) {
        MorphTarget target{attribute<3>(gltf, offsets, "POSITION"), attribute<3>(gltf, offsets, "NORMAL")};
        if (target.positions.empty())
            target.positions.resize(mesh.positions.size(), glm::vec3(0.0f));
        mesh.morphTargets.push_back(std::move(target));
    }

    Indices order;
    if (primitive.indices != -1) {
        order = readGltfIntegers(gltf, primitive.indices, 1);
    } else {
        order.resize(mesh.positions.size());
        std::iota(order.begin(), order.end(), 0);
    }
    setFaces(mesh, primitive.mode, std::move(order));
    return finishMesh(std::move(mesh), Welding::Keep);
}

} // namespace kiln
