#include "core/assets/Pose.h"

#include "core/base/Text.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace kiln {
namespace {

using Interpolation = AnimationChannel::Interpolation;

/// The two keys around a moment.
struct KeyPair {
    std::size_t from;
    std::size_t to;
    float share;   ///< Of the way between them.
    float seconds; ///< Between them.
};

KeyPair keysAround(const AnimationChannel& channel, float seconds)
{
    const std::vector<float>& times = channel.times;
    const auto after = static_cast<std::size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
    const std::size_t before = after == 0 ? 0 : after - 1;
    if (after == 0 || after == times.size() || channel.interpolation == Interpolation::Step)
        return {before, before, 0.0f, 0.0f};
    const float gap = times[after] - times[before];
    return {before, after, (seconds - times[before]) / gap, gap};
}

void interpolate(const AnimationChannel& channel, const KeyPair& keys, std::span<float> out)
{
    const float t = keys.share;
    for (std::size_t i = 0; i < out.size(); ++i) {
        const auto at = [&](std::size_t group) { return channel.values[group * out.size() + i]; };
        if (channel.interpolation != Interpolation::CubicSpline) {
            out[i] = glm::mix(at(keys.from), at(keys.to), t);
            continue;
        }
        // A Hermite spline, whose tangents are per second.
        const float outTangent = at(keys.from * 3 + 2) * keys.seconds;
        const float inTangent = at(keys.to * 3) * keys.seconds;
        out[i] = glm::mix(at(keys.from * 3 + 1), at(keys.to * 3 + 1), t * t * (3 - 2 * t))
                 + t * (1 - t) * (outTangent * (1 - t) - inTangent * t);
    }
}

glm::quat rotationAt(const AnimationChannel& channel, const KeyPair& keys)
{
    const auto read = [&channel](const KeyPair& where) {
        std::array<float, 4> xyzw{};
        interpolate(channel, where, xyzw);
        return glm::normalize(glm::quat(xyzw[3], xyzw[0], xyzw[1], xyzw[2]));
    };
    if (channel.interpolation != Interpolation::Linear)
        return read(keys);
    return glm::normalize(glm::slerp(read({keys.from, keys.from, 0, 0}), read({keys.to, keys.to, 0, 0}), keys.share));
}

} // namespace

void Pose::evaluate(const Model& model, const AnimationClip* clip, float seconds)
{
    const std::size_t count = model.nodes.size();
    m_locals.resize(count);
    m_matrices.resize(count);
    m_morphWeights.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        m_locals[i] = model.nodes[i].transform;
        m_morphWeights[i] = model.nodes[i].morphWeights;
    }
    if (clip) {
        for (const AnimationChannel& channel : clip->channels)
            apply(channel, seconds);
    }
    for (std::size_t i = 0; i < count; ++i) {
        const int parent = model.nodes[i].parent;
        m_matrices[i] = parent < 0 ? m_locals[i].matrix() : m_matrices[parent] * m_locals[i].matrix();
    }
}

void Pose::apply(const AnimationChannel& channel, float seconds)
{
    const KeyPair keys = keysAround(channel, seconds);
    Transform& local = m_locals[channel.node];
    switch (channel.target) {
    case AnimationChannel::Target::Position: interpolate(channel, keys, {glm::value_ptr(local.position), 3}); break;
    case AnimationChannel::Target::Rotation: local.rotation = rotationAt(channel, keys); break;
    case AnimationChannel::Target::Scale: interpolate(channel, keys, {glm::value_ptr(local.scale), 3}); break;
    case AnimationChannel::Target::MorphWeights: interpolate(channel, keys, m_morphWeights[channel.node]); break;
    }
}

Result<const AnimationClip*> findClip(const Model& model, Name name)
{
    if (model.clips.empty())
        return Error{{}, "the model has no animations"};
    const auto found =
        name.empty() ? model.clips.begin() : std::ranges::find(model.clips, name.text(), &AnimationClip::name);
    if (found != model.clips.end())
        return &*found;
    StringList names;
    for (const AnimationClip& clip : model.clips)
        names.push_back(clip.name);
    return Error{{}, concat("the model has no animation called '", name, "'; it has ", join(names, ", "))};
}

} // namespace kiln
