#pragma once

#include "core/assets/Model.h"

namespace kiln {

/// Where the nodes of one model are, at rest or at a moment of an animation.
class Pose {
public:
    /// Without a clip, the model is at rest. A channel holds its first or last value outside its keys.
    void evaluate(const Model& model, const AnimationClip* clip, float seconds);

    /// From the node's space to the model's.
    const glm::mat4& matrix(int node) const { return m_matrices[node]; }
    const std::vector<float>& morphWeights(int node) const { return m_morphWeights[node]; }

private:
    void apply(const AnimationChannel& channel, float seconds);

    std::vector<Transform> m_locals;
    std::vector<glm::mat4> m_matrices;
    std::vector<std::vector<float>> m_morphWeights;
};

/// The clip with a name, or the first if the name is empty. The error has no location.
Result<const AnimationClip*> findClip(const Model& model, Name name);

} // namespace kiln
