#include "import/formats/assimp/AssimpAnimations.h"

#include "import/formats/assimp/AssimpScene.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

using Target = AnimationChannel::Target;

std::array<float, 3> components(const aiVector3D& v)
{
    return {v.x, v.y, v.z};
}

std::array<float, 4> components(const aiQuaternion& q)
{
    return {q.x, q.y, q.z, q.w};
}

template <class Key> AnimationChannel keyChannel(int node, Target target, std::span<Key> keys, double ticksPerSecond)
{
    AnimationChannel channel{node, target};
    for (const Key& key : keys) {
        channel.times.push_back(static_cast<float>(key.mTime / ticksPerSecond));
        std::ranges::copy(components(key.mValue), std::back_inserter(channel.values));
    }
    return channel;
}

/// Weights by time.
using Curve = std::map<double, double>;

double sample(const Curve& curve, double time)
{
    const auto after = curve.lower_bound(time);
    if (after == curve.begin())
        return after->second;
    const auto before = std::prev(after);
    if (after == curve.end())
        return before->second;
    return std::lerp(before->second, after->second, (time - before->first) / (after->first - before->first));
}

/// Each of Assimp's keys holds only the targets that are keyed at that time; Kiln's hold all.
AnimationChannel morphChannel(int node, std::span<const float> rest, std::span<const aiMeshMorphKey> keys,
                              double ticksPerSecond)
{
    std::vector<Curve> curves(rest.size());
    for (const aiMeshMorphKey& key : keys) {
        for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
            if (key.mValues[i] < curves.size())
                curves[key.mValues[i]][key.mTime] = key.mWeights[i];
        }
    }
    AnimationChannel channel{node, Target::MorphWeights};
    for (const aiMeshMorphKey& key : keys) {
        channel.times.push_back(static_cast<float>(key.mTime / ticksPerSecond));
        for (std::size_t i = 0; i < curves.size(); ++i)
            channel.values.push_back(curves[i].empty() ? rest[i] : static_cast<float>(sample(curves[i], key.mTime)));
    }
    return channel;
}

} // namespace

void convertAssimpAnimation(const aiAnimation& source, const Model& model, const NodesByName& nodes,
                            std::vector<AnimationChannel>& channels)
{
    const double rate = source.mTicksPerSecond != 0.0 ? source.mTicksPerSecond : 1.0;
    const auto add = [&channels](AnimationChannel channel) {
        if (!channel.values.empty())
            channels.push_back(std::move(channel));
    };
    for (const aiNodeAnim* keys : items(source.mChannels, source.mNumChannels)) {
        const auto found = nodes.find(toText(keys->mNodeName));
        if (found == nodes.end())
            continue;
        const int node = found->second;
        add(keyChannel(node, Target::Position, items(keys->mPositionKeys, keys->mNumPositionKeys), rate));
        add(keyChannel(node, Target::Rotation, items(keys->mRotationKeys, keys->mNumRotationKeys), rate));
        add(keyChannel(node, Target::Scale, items(keys->mScalingKeys, keys->mNumScalingKeys), rate));
    }
    for (const aiMeshMorphAnim* keys : items(source.mMorphMeshChannels, source.mNumMorphMeshChannels)) {
        // The node's name is followed by a star and the number of its geometry.
        const std::string_view name = toText(keys->mName);
        const auto found = nodes.find(name.substr(0, name.rfind('*')));
        if (found != nodes.end())
            add(morphChannel(found->second, model.nodes[found->second].morphWeights, items(keys->mKeys, keys->mNumKeys),
                             rate));
    }
}

} // namespace kiln
