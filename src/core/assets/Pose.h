#pragma once

#include "core/assets/Model.h"

namespace kiln {

/// Where the nodes of one model are: at rest, at a moment of an animation, or in a blend of several.
class Pose {
public:
    enum class Blend {
        Mix, ///< Towards the clip's values.
        Add, ///< By the clip's differences from the rest pose.
    };

    /// How a clip changes what is there already.
    struct Influence {
        float weight;
        Blend blend;
        const std::vector<bool>* mask; ///< By node. Null lets the clip pose all.
    };

    /// Without a clip, the model is at rest. This is reset(), apply() and updateMatrices() in one.
    void evaluate(const Model& model, const AnimationClip* clip, float seconds);

    void reset(const Model& model);
    /// Changes only what the clip has keys for. A channel holds its first or last value outside its keys.
    void apply(const Model& model, const AnimationClip& clip, float seconds,
               const Influence& influence = {1.0f, Blend::Mix, nullptr});
    /// Goes `share` of the way to another pose of the same model.
    void mix(const Pose& other, float share);
    void updateMatrices(const Model& model);

    /// In the space of the node's parent.
    const Transform& local(int node) const { return m_locals[node]; }
    Transform& local(int node) { return m_locals[node]; }
    /// From the node's space to the model's, as of the last updateMatrices().
    const glm::mat4& matrix(int node) const { return m_matrices[node]; }
    const std::vector<float>& morphWeights(int node) const { return m_morphWeights[node]; }

private:
    void applyChannel(const AnimationChannel& channel, float seconds, const ModelNode& rest,
                      const Influence& influence);

    std::vector<Transform> m_locals;
    std::vector<glm::mat4> m_matrices;
    std::vector<std::vector<float>> m_morphWeights;
    std::vector<float> m_keyed; ///< Scratch.
};

/// The clip with a name, or the first if the name is empty. Null if there is none.
const AnimationClip* clipNamed(const Model& model, std::string_view name);

/// As clipNamed(). The errors of these two have no location, and suggest a name.
Result<const AnimationClip*> findClip(const Model& model, std::string_view name);
/// The index of a bone, or any other node.
Result<int> findNode(const Model& model, Name name);

} // namespace kiln
