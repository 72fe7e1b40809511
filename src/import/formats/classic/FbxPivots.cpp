#include "import/formats/classic/FbxPivots.h"

#include "import/formats/assimp/AssimpScene.h"

#include <utility>

namespace kiln {
namespace {

/// "Rotation" for "Arm_$AssimpFbx$_Rotation"; empty for a node of the file's own.
std::string_view helperKind(const aiNode& node)
{
    constexpr std::string_view marker = "_$AssimpFbx$_";
    const std::string_view name = toText(node.mName);
    const std::size_t start = name.find(marker);
    return start == std::string_view::npos ? std::string_view() : name.substr(start + marker.size());
}

/// Whether it stands before its node. The inverses of geometric transforms stand after it, before its children.
bool isLeadingHelper(const aiNode& node)
{
    const std::string_view kind = helperKind(node);
    return !kind.empty() && node.mNumChildren == 1 && !(kind.starts_with("Geometric") && kind.ends_with("Inverse"));
}

class PivotFolder {
public:
    explicit PivotFolder(aiScene& scene) : m_scene(&scene), m_animated(animatedNodes(scene)) {}

    /// `link` is a parent's pointer to the top of a chain. Returns the node at the chain's end.
    aiNode* fold(aiNode*& link)
    {
        std::vector<aiNode*> helpers;
        aiNode* node = link;
        for (; isLeadingHelper(*node); node = node->mChildren[0])
            helpers.push_back(node);

        aiMatrix4x4 whole;
        aiMatrix4x4 geometric;
        bool hasKeys = false;
        for (const aiNode* helper : helpers) {
            whole *= helper->mTransformation;
            if (helperKind(*helper).starts_with("Geometric"))
                geometric *= helper->mTransformation;
            if (helperKind(*helper) == "PostRotation")
                correctPostRotation(*node, helper->mTransformation);
            hasKeys |= m_animated.contains(toText(helper->mName));
        }
        bindAfter(*node, geometric);
        if (helpers.empty() || hasKeys)
            return node;

        node->mTransformation = whole * node->mTransformation;
        node->mParent = link->mParent;
        helpers.back()->mChildren[0] = nullptr;
        delete std::exchange(link, node); // A node deletes its children.
        return node;
    }

private:
    /// Assimp's keys are turned by the post-rotation where they should be by its inverse.
    void correctPostRotation(const aiNode& node, const aiMatrix4x4& inverse)
    {
        const aiQuaternion correction{aiMatrix3x3(inverse * inverse)};
        for (const aiAnimation* animation : items(m_scene->mAnimations, m_scene->mNumAnimations)) {
            for (aiNodeAnim* channel : items(animation->mChannels, animation->mNumChannels)) {
                if (channel->mNodeName != node.mName)
                    continue;
                for (aiQuatKey& key : items(channel->mRotationKeys, channel->mNumRotationKeys))
                    key.mValue = key.mValue * correction;
            }
        }
    }

    void bindAfter(const aiNode& node, const aiMatrix4x4& geometric)
    {
        for (const unsigned index : items(node.mMeshes, node.mNumMeshes)) {
            const aiMesh& mesh = *m_scene->mMeshes[index];
            for (aiBone* bone : items(mesh.mBones, mesh.mNumBones)) {
                if (m_bound.insert(bone).second)
                    bone->mOffsetMatrix *= geometric;
            }
        }
    }

    aiScene* m_scene;
    std::set<std::string_view> m_animated;
    std::set<const aiBone*> m_bound; ///< Nodes may share a mesh.
};

} // namespace

void foldFbxPivots(aiScene& scene)
{
    PivotFolder folder(scene);
    for (std::vector<aiNode*> pending{scene.mRootNode}; !pending.empty();) {
        const aiNode* parent = pending.back();
        pending.pop_back();
        for (aiNode*& link : items(parent->mChildren, parent->mNumChildren))
            pending.push_back(folder.fold(link));
    }
}

} // namespace kiln
