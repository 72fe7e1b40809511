#include "import/formats/assimp/AssimpScene.h"

#include "import/formats/ImportContext.h"
#include "import/formats/assembly/ModelBuilding.h"
#include "import/formats/assimp/AssimpAnimations.h"
#include "import/formats/assimp/AssimpMeshes.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace kiln {
namespace {

class SceneConverter {
public:
    SceneConverter(const aiScene& scene, const SceneRules& rules, ImportContext& context)
        : m_scene(&scene)
        , m_rules(&rules)
        , m_context(&context)
        , m_model(startModel(context.file(), rules.toKiln))
    {}

    Model convert()
    {
        // Bones may name nodes that come after their mesh.
        for (const auto& [source, index] : addHierarchy())
            attachMeshes(*source, index);
        addAnimations();
        return std::move(m_model);
    }

private:
    /// What all nodes with the same meshes share.
    struct Shape {
        std::vector<ModelPart> parts;
        std::vector<float> morphWeights;
        /// Joint 0 is the node that shows the shape, so each fills it in for itself.
        Skin skin{{-1}, {glm::mat4(1.0f)}};
    };

    /// Returns the nodes that have meshes, and where each went.
    std::vector<std::pair<const aiNode*, int>> addHierarchy()
    {
        const std::set<std::string_view> animated = animatedNodes(*m_scene);
        std::vector<std::pair<const aiNode*, int>> holders;
        std::vector<std::pair<const aiNode*, int>> pending{{m_scene->mRootNode, 0}};
        while (!pending.empty()) {
            const auto [source, parent] = pending.back();
            pending.pop_back();
            const std::string_view name = toText(source->mName);
            const glm::mat4 matrix = toGlm(source->mTransformation);
            int index = parent;
            // Keys replace a node's whole transform, so an animated node cannot be split to keep its shear.
            if (animated.contains(name))
                index = addNode(m_model, name, parent, Transform::fromMatrix(matrix));
            else if (source != m_scene->mRootNode || matrix != glm::mat4(1.0f))
                index = addNode(m_model, name, parent, matrix);
            m_nodes.try_emplace(name, index);
            if (source->mNumMeshes > 0)
                holders.emplace_back(source, index);
            for (const aiNode* child : items(source->mChildren, source->mNumChildren) | std::views::reverse)
                pending.emplace_back(child, index);
        }
        return holders;
    }

    void attachMeshes(const aiNode& source, int index)
    {
        const std::span<const unsigned> meshes = items(source.mMeshes, source.mNumMeshes);
        const auto [entry, isNew] = m_shapes.try_emplace({meshes.begin(), meshes.end()});
        Shape& shape = entry->second;
        if (isNew) {
            for (const unsigned mesh : meshes)
                addMesh(shape, *m_scene->mMeshes[mesh]);
        }
        ModelNode& node = m_model.nodes[index];
        node.parts = shape.parts;
        node.morphWeights = shape.morphWeights;
        if (shape.skin.joints.size() > 1) {
            node.skin = static_cast<int>(m_model.skins.size());
            m_model.skins.emplace_back(shape.skin).joints[0] = index;
        }
    }

    void addMesh(Shape& shape, const aiMesh& mesh)
    {
        m_context->advance(m_meshesDone++, m_scene->mNumMeshes);
        std::vector<std::size_t> joints;
        for (const aiBone* bone : items(mesh.mBones, mesh.mNumBones))
            joints.push_back(jointFor(shape.skin, *bone));
        std::ranges::move(convertAssimpMesh(mesh, material(mesh.mMaterialIndex), joints, *m_rules),
                          std::back_inserter(shape.parts));
        for (std::size_t i = shape.morphWeights.size(); i < mesh.mNumAnimMeshes; ++i)
            shape.morphWeights.push_back(mesh.mAnimMeshes[i]->mWeight);
    }

    std::size_t jointFor(Skin& skin, const aiBone& bone)
    {
        const auto node = m_nodes.find(toText(bone.mName));
        if (node == m_nodes.end()) {
            m_context->warn(m_context->location(), concat("the bone '", toText(bone.mName), "' is not in the scene"));
            return 0;
        }
        const glm::mat4 inverseBind = toGlm(bone.mOffsetMatrix);
        for (std::size_t i = 0; i < skin.joints.size(); ++i) {
            if (skin.joints[i] == node->second && skin.inverseBind[i] == inverseBind)
                return i;
        }
        skin.joints.push_back(node->second);
        skin.inverseBind.push_back(inverseBind);
        return skin.joints.size() - 1;
    }

    const std::shared_ptr<const MaterialData>& material(unsigned index)
    {
        const auto [entry, isNew] = m_materials.try_emplace(index);
        if (isNew && m_rules->material && index < m_scene->mNumMaterials)
            entry->second = m_rules->material(*m_scene->mMaterials[index]);
        return entry->second;
    }

    void addAnimations()
    {
        const auto animations = items(m_scene->mAnimations, m_scene->mNumAnimations);
        std::vector<AnimationChannel> channels;
        for (const aiAnimation* animation : animations) {
            convertAssimpAnimation(*animation, m_model, m_nodes, channels);
            if (!m_rules->isOneClip)
                addClip(m_model, toText(animation->mName), std::exchange(channels, {}));
        }
        if (!channels.empty())
            addClip(m_model, {}, std::move(channels));
    }

    const aiScene* m_scene;
    const SceneRules* m_rules;
    ImportContext* m_context;
    Model m_model;
    NodesByName m_nodes;
    std::map<std::vector<unsigned>, Shape> m_shapes;
    std::map<unsigned, std::shared_ptr<const MaterialData>> m_materials;
    std::size_t m_meshesDone = 0;
};

} // namespace

Model convertScene(const aiScene& scene, const SceneRules& rules, ImportContext& context)
{
    context.beginStage(0.9f);
    return SceneConverter(scene, rules, context).convert();
}

std::set<std::string_view> animatedNodes(const aiScene& scene)
{
    std::set<std::string_view> names;
    for (const aiAnimation* animation : items(scene.mAnimations, scene.mNumAnimations)) {
        for (const aiNodeAnim* channel : items(animation->mChannels, animation->mNumChannels))
            names.insert(toText(channel->mNodeName));
    }
    return names;
}

} // namespace kiln
