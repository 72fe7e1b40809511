#include "game/draw/DeformedBounds.h"

#include "core/draw/DrawList.h"

#include <algorithm>

namespace kiln {

DeformedBounds::DeformedBounds(const MeshData& mesh) : m_rest(mesh.bounds)
{
    for (std::size_t set = 0; set < mesh.joints.size(); ++set) {
        for (std::size_t vertex = 0; vertex < mesh.joints[set].size(); ++vertex) {
            for (int i = 0; i < 4; ++i) {
                if (mesh.weights[set][vertex][i] <= 0.0f)
                    continue;
                const std::size_t joint = mesh.joints[set][vertex][i];
                m_joints.resize(std::max(m_joints.size(), joint + 1));
                m_joints[joint].add(mesh.positions[vertex]);
            }
        }
    }
    for (const MorphTarget& target : mesh.morphTargets) {
        Bounds& offsets = m_offsets.emplace_back(Bounds{glm::vec3(0.0f), glm::vec3(0.0f)});
        for (const glm::vec3 offset : target.positions)
            offsets.add(offset);
    }
}

Bounds DeformedBounds::of(const Deformation& pose) const
{
    glm::vec3 below(0.0f);
    glm::vec3 above(0.0f);
    for (std::size_t target = 0; target < m_offsets.size(); ++target) {
        const glm::vec3 a = m_offsets[target].min * pose.morphWeights[target];
        const glm::vec3 b = m_offsets[target].max * pose.morphWeights[target];
        below += glm::min(a, b);
        above += glm::max(a, b);
    }
    const auto morphed = [&](const Bounds& box) {
        return box.empty() ? box : Bounds{box.min + below, box.max + above};
    };
    if (pose.joints.empty())
        return morphed(m_rest);

    // A skinned vertex is a weighted mean of points in these boxes, so it lies in the box around them.
    Bounds whole;
    for (std::size_t joint = 0; joint < m_joints.size(); ++joint)
        whole.add(morphed(m_joints[joint]).transformed(pose.joints[joint]));
    return whole;
}

} // namespace kiln
