#include "import/formats/Formats.h"
#include "import/formats/ImportContext.h"
#include "import/formats/assembly/ModelBuilding.h"
#include "import/formats/gltf/GltfAccessors.h"
#include "import/formats/gltf/GltfDocument.h"
#include "import/formats/gltf/GltfLoading.h"
#include "import/formats/gltf/GltfMaterials.h"
#include "import/formats/gltf/GltfMeshes.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <ranges>
#include <utility>

namespace kiln {
namespace {

using Target = AnimationChannel::Target;
using Interpolation = AnimationChannel::Interpolation;

glm::quat quaternion(glm::vec4 xyzw)
{
    return {xyzw.w, xyzw.x, xyzw.y, xyzw.z};
}

class GltfConverter {
public:
    GltfConverter(const tinygltf::Model& gltf, ImportContext& context)
        : m_gltf(&gltf)
        , m_context(&context)
        , m_materials(gltf, context)
        , m_model(startModel(context.file(), yUpToKiln))
        , m_nodes(gltf.nodes.size(), -1)
    {}

    Model convert()
    {
        addHierarchy();
        for (const tinygltf::Skin& skin : m_gltf->skins)
            addSkin(skin);
        for (const tinygltf::Animation& animation : m_gltf->animations)
            addAnimation(animation);
        return std::move(m_model);
    }

private:
    /// Marks the nodes that the default scene lists; all of them if the file has no scenes.
    std::vector<bool> sceneMembers() const
    {
        std::vector<bool> members(m_nodes.size(), m_gltf->scenes.empty());
        if (!m_gltf->scenes.empty()) {
            for (const int node : gltfItem(m_gltf->scenes, std::max(m_gltf->defaultScene, 0), "scene").nodes) {
                gltfItem(m_gltf->nodes, node, "node");
                members[node] = true;
            }
        }
        return members;
    }

    std::vector<int> parents() const
    {
        std::vector<int> parents(m_nodes.size(), -1);
        for (std::size_t node = 0; node < parents.size(); ++node) {
            for (const int child : m_gltf->nodes[node].children) {
                if (std::exchange(gltfItem(parents, child, "node"), static_cast<int>(node)) != -1)
                    reject("node ", child, " has more than one parent");
            }
        }
        return parents;
    }

    /// Nodes outside the default scene come without their meshes, as they may be joints of nodes inside it.
    void addHierarchy()
    {
        const std::vector<int> parentOf = parents();
        std::vector<bool> isShown = sceneMembers();
        std::vector<int> pending;
        for (int node = static_cast<int>(parentOf.size()) - 1; node >= 0; --node) {
            if (parentOf[node] == -1)
                pending.push_back(node);
        }
        while (!pending.empty()) {
            const int node = pending.back();
            pending.pop_back();
            const tinygltf::Node& source = m_gltf->nodes[node];
            m_nodes[node] = place(source, parentOf[node] == -1 ? 0 : m_nodes[parentOf[node]]);
            if (isShown[node] && source.mesh != -1)
                attachMesh(source, m_nodes[node]);
            for (const int child : source.children | std::views::reverse) {
                isShown[child] = isShown[child] || isShown[node];
                pending.push_back(child);
            }
        }
        if (const auto unreached = std::ranges::find(m_nodes, -1); unreached != m_nodes.end())
            reject("node ", unreached - m_nodes.begin(), " is in or below a cycle of parents");
    }

    int place(const tinygltf::Node& source, int parent)
    {
        if (source.matrix.size() == 16)
            return addNode(m_model, source.name, parent, glm::mat4(glm::make_mat4(source.matrix.data())));
        if (!source.matrix.empty())
            reject("a node's matrix needs 16 numbers, not ", source.matrix.size());
        return addNode(m_model, source.name, parent,
                       Transform{gltfVector(source.translation, glm::vec3(0.0f)),
                                 quaternion(gltfVector(source.rotation, glm::vec4(0, 0, 0, 1))),
                                 gltfVector(source.scale, glm::vec3(1.0f))});
    }

    void attachMesh(const tinygltf::Node& source, int index)
    {
        const tinygltf::Mesh& mesh = gltfItem(m_gltf->meshes, source.mesh, "mesh");
        ModelNode& node = m_model.nodes[index];
        node.parts = parts(source.mesh);
        node.skin = source.skin;

        std::size_t targets = 0;
        for (const tinygltf::Primitive& primitive : mesh.primitives)
            targets = std::max(targets, primitive.targets.size());
        const std::vector<double>& weights = source.weights.empty() ? mesh.weights : source.weights;
        node.morphWeights.assign(weights.begin(), weights.end());
        node.morphWeights.resize(targets);

        const auto& instances = gltfMember(gltfExtension(source.extensions, "EXT_mesh_gpu_instancing"), "attributes");
        if (instances.IsObject())
            spreadInstances(index, instances);
    }

    /// Moves a node's parts to a new child for each instance.
    void spreadInstances(int index, const tinygltf::Value& attributes)
    {
        std::vector<Transform> transforms;
        const auto apply = [&](const auto& values, auto set) {
            transforms.resize(std::max(transforms.size(), values.size()));
            for (std::size_t i = 0; i < values.size(); ++i)
                set(transforms[i], values[i]);
        };
        if (const int accessor = gltfIndex(attributes, "TRANSLATION"); accessor != -1)
            apply(readGltfVectors<3>(*m_gltf, accessor), [](Transform& t, glm::vec3 v) { t.position = v; });
        if (const int accessor = gltfIndex(attributes, "ROTATION"); accessor != -1)
            apply(readGltfVectors<4>(*m_gltf, accessor), [](Transform& t, glm::vec4 v) { t.rotation = quaternion(v); });
        if (const int accessor = gltfIndex(attributes, "SCALE"); accessor != -1)
            apply(readGltfVectors<3>(*m_gltf, accessor), [](Transform& t, glm::vec3 v) { t.scale = v; });

        const ModelNode original = m_model.nodes[index];
        for (const Transform& transform : transforms) {
            ModelNode& instance = m_model.nodes[addNode(m_model, original.name, index, transform)];
            instance.parts = original.parts;
            instance.morphWeights = original.morphWeights;
            m_model.nodes[index].parts.clear();
        }
    }

    const std::vector<ModelPart>& parts(int mesh)
    {
        const auto [entry, isNew] = m_parts.try_emplace(mesh);
        if (!isNew)
            return entry->second;
        const std::vector<tinygltf::Primitive>& primitives = m_gltf->meshes[mesh].primitives;
        for (std::size_t i = 0; i < primitives.size(); ++i) {
            m_context->advance((m_parts.size() - 1) * primitives.size() + i, m_gltf->meshes.size() * primitives.size());
            const GltfMaterial& material = m_materials.get(primitives[i].material);
            if (auto data = convertGltfPrimitive(*m_gltf, primitives[i], material.uvSets))
                entry->second.push_back({std::move(data), material.data});
        }
        return entry->second;
    }

    void addSkin(const tinygltf::Skin& source)
    {
        Skin& skin = m_model.skins.emplace_back();
        for (const int joint : source.joints)
            skin.joints.push_back(gltfItem(m_nodes, joint, "node"));
        if (source.inverseBindMatrices == -1) {
            skin.inverseBind.resize(skin.joints.size(), glm::mat4(1.0f));
            return;
        }
        const std::vector<float> numbers = readGltfFloats(*m_gltf, source.inverseBindMatrices, 16);
        for (std::size_t i = 0; i < std::min(skin.joints.size(), numbers.size() / 16); ++i)
            skin.inverseBind.push_back(glm::make_mat4(&numbers[i * 16]));
    }

    void addAnimation(const tinygltf::Animation& source)
    {
        static const std::map<std::string, std::pair<Target, int>> targets{{"translation", {Target::Position, 3}},
                                                                           {"rotation", {Target::Rotation, 4}},
                                                                           {"scale", {Target::Scale, 3}},
                                                                           {"weights", {Target::MorphWeights, 1}}};
        std::vector<AnimationChannel> channels;
        for (const tinygltf::AnimationChannel& each : source.channels) {
            if (each.target_node == -1 || !targets.contains(each.target_path))
                continue; // An extension's.
            const auto [target, width] = targets.at(each.target_path);
            const int node = gltfItem(m_nodes, each.target_node, "node");
            if (target == Target::MorphWeights && m_model.nodes[node].morphWeights.empty())
                continue;
            const tinygltf::AnimationSampler& keys = gltfItem(source.samplers, each.sampler, "animation sampler");
            channels.push_back({node, target, interpolation(keys.interpolation), readGltfFloats(*m_gltf, keys.input, 1),
                                readGltfFloats(*m_gltf, keys.output, width)});
        }
        addClip(m_model, source.name, std::move(channels));
    }

    static Interpolation interpolation(const std::string& name)
    {
        if (name == "STEP")
            return Interpolation::Step;
        return name == "CUBICSPLINE" ? Interpolation::CubicSpline : Interpolation::Linear;
    }

    const tinygltf::Model* m_gltf;
    ImportContext* m_context;
    GltfMaterials m_materials;
    Model m_model;
    std::vector<int> m_nodes; ///< The model's node for each of the file's.
    std::map<int, std::vector<ModelPart>> m_parts;
};

} // namespace

Model readGltf(std::string bytes, ImportContext& context)
{
    context.beginStage(0.2f);
    const tinygltf::Model gltf = loadGltf(std::exchange(bytes, {}), context);
    context.beginStage(0.9f);
    return GltfConverter(gltf, context).convert();
}

} // namespace kiln
