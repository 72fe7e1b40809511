#include "render/batch/Pose.h"

#include "core/draw/DrawList.h"

namespace kiln {
namespace {

bool mirrors(const glm::mat4& matrix)
{
    return glm::determinant(glm::mat3(matrix)) < 0.0f;
}

float longestAxis(const glm::mat4& matrix)
{
    const glm::mat3 axes(matrix);
    return std::sqrt(std::max({glm::dot(axes[0], axes[0]), glm::dot(axes[1], axes[1]), glm::dot(axes[2], axes[2])}));
}

} // namespace

Features poseFeatures(const DrawItem& item)
{
    Features features;
    if (item.deformation) {
        features.add(Feature::Skin, !item.deformation->joints.empty());
        features.add(Feature::EightWeights, !item.deformation->joints.empty());
        features.add(Feature::Morph, !item.deformation->morphWeights.empty());
    }
    return features;
}

std::uint32_t poseTexels(const DrawItem& item)
{
    if (!item.deformation)
        return item.mesh->lightmapUvs.empty() ? 0 : 1;
    return 1 + transformTexels * item.deformation->joints.size() + item.deformation->morphWeights.size();
}

void writePose(const DrawItem& item, std::span<glm::vec4> texels)
{
    if (!item.deformation) {
        texels[0] = {item.lightmapOrigin, 0.0f, 0.0f};
        return;
    }
    const auto& [joints, weights] = *item.deformation;
    std::span<glm::vec4> rest = texels.subspan(1);
    for (const glm::mat4& joint : joints) {
        writeTransform(joint, rest);
        rest = rest.subspan(transformTexels);
    }
    std::size_t targetsInUse = 0;
    for (std::size_t target = 0; target < std::min(weights.size(), item.mesh->morphTargets.size()); ++target) {
        if (weights[target] != 0.0f)
            rest[targetsInUse++] = {target, weights[target], 0.0f, 0.0f};
    }
    texels[0] = {joints.size(), targetsInUse, item.mesh->positions.size(), 0.0f};
}

float largestScale(const DrawItem& item)
{
    if (!item.deformation || item.deformation->joints.empty())
        return longestAxis(item.transform);
    return longestAxis(item.transform) * longestAxis(std::ranges::max(item.deformation->joints, {}, longestAxis));
}

bool isMirrored(const DrawItem& item)
{
    // A joint that the mesh really follows speaks for the whole skeleton.
    bool byJoints = false;
    if (item.deformation && item.mesh->isSkinned()) {
        const std::size_t joint = item.mesh->joints[0].front().x;
        byJoints = joint < item.deformation->joints.size() && mirrors(item.deformation->joints[joint]);
    }
    return mirrors(item.transform) != byJoints;
}

} // namespace kiln
