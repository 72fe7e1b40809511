#include "import/AssetValidation.h"

#include "core/base/Text.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <unordered_set>

namespace kiln {
namespace {

/// What is wrong, to follow the name of its owner; null if nothing is.
using Fault = const char*;

constexpr float tolerance = 0.01f;

/// For floats, and vectors, matrices and lists of them.
template <class T> bool isFinite(const T& value)
{
    if constexpr (std::floating_point<T>) {
        return std::isfinite(value);
    } else if constexpr (std::ranges::range<T>) {
        return std::ranges::all_of(value, [](const auto& each) { return isFinite(each); });
    } else {
        for (int i = 0; i < T::length(); ++i) {
            if (!isFinite(value[i]))
                return false;
        }
        return true;
    }
}

template <class... Values> bool allFinite(const Values&... values)
{
    return (isFinite(values) && ...);
}

template <class Enum> bool isUpTo(Enum value, Enum last)
{
    return static_cast<unsigned>(value) <= static_cast<unsigned>(last);
}

bool isIndex(int index, std::size_t count)
{
    return index >= 0 && static_cast<std::size_t>(index) < count;
}

bool hasFittingArrays(const MeshData& mesh)
{
    const auto fit = [&mesh](const auto&... arrays) {
        return ((arrays.empty() || arrays.size() == mesh.positions.size()) && ...);
    };
    const auto targetFits = [&](const MorphTarget& target) {
        return target.positions.size() == mesh.positions.size() && fit(target.normals);
    };
    return fit(mesh.normals, mesh.tangents, mesh.uvs[0], mesh.uvs[1], mesh.colors, mesh.joints[0], mesh.joints[1])
           && mesh.joints[0].size() == mesh.weights[0].size() && mesh.joints[1].size() == mesh.weights[1].size()
           && mesh.joints[1].size() <= mesh.joints[0].size() && std::ranges::all_of(mesh.morphTargets, targetFits);
}

bool hasWholeWeights(const MeshData& mesh)
{
    for (std::size_t i = 0; i < mesh.weights[0].size(); ++i) {
        const glm::vec4 sum = mesh.weights[0][i] + (mesh.weights[1].empty() ? glm::vec4(0.0f) : mesh.weights[1][i]);
        if (std::abs(sum.x + sum.y + sum.z + sum.w - 1.0f) > tolerance)
            return false;
    }
    return true;
}

bool hasUsableLevels(const MeshData& mesh)
{
    const auto isUsable = [&mesh](const MeshLevel& level) {
        return mesh.topology == Topology::Triangles && !level.indices.empty() && level.indices.size() % 3 == 0
               && std::ranges::max(level.indices) < mesh.positions.size() && std::isfinite(level.error);
    };
    return mesh.levels.size() <= MeshData::mostLevels && std::ranges::all_of(mesh.levels, isUsable);
}

Fault meshFault(const MeshData& mesh)
{
    const std::size_t corners = mesh.topology == Topology::Triangles ? 3 : mesh.topology == Topology::Lines ? 2 : 1;
    if (!isUpTo(mesh.topology, Topology::Points) || mesh.indices.empty() || mesh.indices.size() % corners != 0)
        return "has a mesh with missing or incomplete faces";
    if (std::ranges::max(mesh.indices) >= mesh.positions.size())
        return "has a face that uses a vertex which does not exist";
    if (!hasFittingArrays(mesh))
        return "has vertex attributes of different lengths";
    const auto targetIsFinite = [](const MorphTarget& target) { return allFinite(target.positions, target.normals); };
    if (!allFinite(mesh.positions, mesh.normals, mesh.tangents, mesh.uvs, mesh.colors, mesh.weights)
        || !std::ranges::all_of(mesh.morphTargets, targetIsFinite))
        return "has a vertex with a value that is not a finite number";
    if (!hasWholeWeights(mesh))
        return "has joint weights that do not add up to 1";
    if (!hasUsableLevels(mesh))
        return "has a mesh with a damaged level of detail";

    Bounds bounds;
    for (const glm::vec3& position : mesh.positions)
        bounds.add(position);
    return bounds.min == mesh.bounds.min && bounds.max == mesh.bounds.max ? nullptr : "has a mesh with wrong bounds";
}

/// How many joints a skin needs to deform the mesh.
std::size_t jointsNeeded(const MeshData& mesh)
{
    std::size_t count = 0;
    for (const auto& set : mesh.joints) {
        for (const glm::u16vec4& joints : set)
            count = std::max(count, std::size_t{1} + std::max({joints.x, joints.y, joints.z, joints.w}));
    }
    return count;
}

Fault materialFault(const MaterialData& material)
{
    const Surface& surface = material.surface;
    if (!isUpTo(surface.shading, Shading::Unlit) || !isUpTo(surface.alphaMode, AlphaMode::Blend))
        return "has a material of an unknown kind";
    if (!allFinite(surface.baseColor, surface.metallic, surface.roughness, surface.specular, surface.shininess,
                   surface.emission, surface.alphaCutoff, surface.normalStrength, surface.occlusionStrength))
        return "has a material with a value that is not a finite number";
    for (const Texture& texture : material.textures) {
        if (!isUpTo(texture.wrapU, TextureWrap::Mirror) || !isUpTo(texture.wrapV, TextureWrap::Mirror)
            || !isIndex(texture.uvSet, 2) || !isFinite(texture.uvTransform))
            return "has a texture with invalid settings";
        if (texture.image && !validateImage(*texture.image))
            return "has a texture of an invalid size";
    }
    return nullptr;
}

Fault skinFault(const Skin& skin, const Model& model)
{
    if (skin.joints.empty() || skin.joints.size() != skin.inverseBind.size())
        return "needs joints, and an inverse bind matrix for each";
    if (!std::ranges::all_of(skin.joints, [&model](int joint) { return isIndex(joint, model.nodes.size()); }))
        return "has a joint that does not exist";
    return isFinite(skin.inverseBind) ? nullptr : "has a bind matrix with a value that is not a finite number";
}

Fault channelFault(const AnimationChannel& channel, const Model& model)
{
    using Target = AnimationChannel::Target;
    using Interpolation = AnimationChannel::Interpolation;
    if (!isIndex(channel.node, model.nodes.size()))
        return "moves a node that does not exist";
    if (!isUpTo(channel.target, Target::MorphWeights) || !isUpTo(channel.interpolation, Interpolation::CubicSpline))
        return "has a channel of an unknown kind";
    if (!allFinite(channel.times, channel.values))
        return "has a key that is not a finite number";
    if (channel.times.empty() || !std::ranges::is_sorted(channel.times))
        return "has keys that are missing or out of order";

    std::size_t width = channel.target == Target::Rotation ? 4 : 3;
    if (channel.target == Target::MorphWeights)
        width = model.nodes[channel.node].morphWeights.size();
    const std::size_t groups = channel.interpolation == Interpolation::CubicSpline ? 3 : 1;
    const bool fits = width > 0 && channel.values.size() == channel.times.size() * groups * width;
    return fits ? nullptr : "has too few or too many values for its keys";
}

Fault clipFault(const AnimationClip& clip, const Model& model)
{
    for (const AnimationChannel& channel : clip.channels) {
        if (const Fault fault = channelFault(channel, model))
            return fault;
        if (channel.times.back() > clip.duration)
            return "has a key after its end";
    }
    return isFinite(clip.duration) && clip.duration >= 0.0f ? nullptr : "has an invalid duration";
}

/// Reads each mesh once, however many nodes share it.
class NodeChecker {
public:
    explicit NodeChecker(const Model& model) : m_model(&model) {}

    Fault nodeFault(std::size_t index)
    {
        const ModelNode& node = m_model->nodes[index];
        const Transform& transform = node.transform;
        if (node.parent != -1 && !isIndex(node.parent, index))
            return "comes before its parent";
        if (!allFinite(transform.position, transform.rotation, transform.scale, node.morphWeights))
            return "has a transform or weight that is not a finite number";
        if (std::abs(glm::length(transform.rotation) - 1.0f) > tolerance)
            return "has a rotation that is not a unit quaternion";
        if (node.skin != -1 && !isIndex(node.skin, m_model->skins.size()))
            return "uses a skin that does not exist";
        for (const ModelPart& part : node.parts) {
            if (const Fault fault = partFault(part, node))
                return fault;
        }
        return nullptr;
    }

private:
    Fault partFault(const ModelPart& part, const ModelNode& node)
    {
        if (!part.mesh || !part.material)
            return "lacks a mesh or a material";
        const auto [joints, isNew] = m_jointsNeeded.try_emplace(part.mesh.get());
        if (isNew) {
            if (const Fault fault = meshFault(*part.mesh))
                return fault;
            joints->second = jointsNeeded(*part.mesh);
        }
        if (node.skin != -1 && joints->second > m_model->skins[node.skin].joints.size())
            return "has a vertex bound to a joint that its skin lacks";
        if (part.mesh->morphTargets.size() > node.morphWeights.size())
            return "has more morph targets than weights";
        return materialFault(*part.material);
    }

    const Model* m_model;
    std::unordered_map<const MeshData*, std::size_t> m_jointsNeeded;
};

} // namespace

Result<> validateModel(const Model& model)
{
    for (std::size_t i = 0; i < model.skins.size(); ++i) {
        if (const Fault fault = skinFault(model.skins[i], model))
            return Error{{}, concat("skin ", i, ' ', fault)};
    }
    NodeChecker checker(model);
    for (std::size_t i = 0; i < model.nodes.size(); ++i) {
        if (const Fault fault = checker.nodeFault(i))
            return Error{{}, concat("node '", model.nodes[i].name, "' ", fault)};
    }
    std::unordered_set<std::string_view> names;
    for (const AnimationClip& clip : model.clips) {
        const bool isNamed = !clip.name.empty() && names.insert(clip.name).second;
        if (const Fault fault = isNamed ? clipFault(clip, model) : "needs a name of its own")
            return Error{{}, concat("animation '", clip.name, "' ", fault)};
    }
    return {};
}

Result<> validateImage(const Image& image)
{
    const auto isSide = [](int pixels) { return pixels >= 1 && pixels <= maxImageSide; };
    if (!isSide(image.width) || !isSide(image.height)
        || image.pixels.size() != std::size_t{4} * image.width * image.height
        || (!image.radiance.empty() && image.radiance.size() != image.pixels.size() / 4))
        return Error{{}, "the image has an invalid size"};
    return {};
}

} // namespace kiln
