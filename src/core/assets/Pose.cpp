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
    reset(model);
    if (clip)
        apply(model, *clip, seconds);
    updateMatrices(model);
}

void Pose::reset(const Model& model)
{
    const std::size_t count = model.nodes.size();
    m_locals.resize(count);
    m_morphWeights.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        m_locals[i] = model.nodes[i].transform;
        m_morphWeights[i] = model.nodes[i].morphWeights;
    }
}

void Pose::apply(const Model& model, const AnimationClip& clip, float seconds, const Influence& influence)
{
    for (const AnimationChannel& channel : clip.channels) {
        if (!influence.mask || (*influence.mask)[channel.node])
            applyChannel(channel, seconds, model.nodes[channel.node], influence);
    }
}

void Pose::applyChannel(const AnimationChannel& channel, float seconds, const ModelNode& rest,
                        const Influence& influence)
{
    const KeyPair keys = keysAround(channel, seconds);
    const float weight = influence.weight;
    const bool adds = influence.blend == Blend::Add;
    const auto blendInto = [&](std::span<float> values, const float* atRest) {
        m_keyed.resize(values.size());
        interpolate(channel, keys, m_keyed);
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = adds ? values[i] + (m_keyed[i] - atRest[i]) * weight : glm::mix(values[i], m_keyed[i], weight);
    };

    Transform& local = m_locals[channel.node];
    switch (channel.target) {
    case AnimationChannel::Target::Position:
        return blendInto({glm::value_ptr(local.position), 3}, glm::value_ptr(rest.transform.position));
    case AnimationChannel::Target::Scale:
        return blendInto({glm::value_ptr(local.scale), 3}, glm::value_ptr(rest.transform.scale));
    case AnimationChannel::Target::MorphWeights:
        return blendInto(m_morphWeights[channel.node], rest.morphWeights.data());
    case AnimationChannel::Target::Rotation:
        const glm::quat keyed = rotationAt(channel, keys);
        const glm::quat goal = adds ? local.rotation * glm::inverse(rest.transform.rotation) * keyed : keyed;
        local.rotation = weight == 1.0f ? goal : glm::normalize(glm::slerp(local.rotation, goal, weight));
    }
}

void Pose::mix(const Pose& other, float share)
{
    for (std::size_t i = 0; i < m_locals.size(); ++i) {
        m_locals[i] = Transform::mix(m_locals[i], other.m_locals[i], share);
        m_locals[i].rotation = glm::normalize(m_locals[i].rotation);
        for (std::size_t target = 0; target < m_morphWeights[i].size(); ++target)
            m_morphWeights[i][target] = glm::mix(m_morphWeights[i][target], other.m_morphWeights[i][target], share);
    }
}

void Pose::updateMatrices(const Model& model)
{
    m_matrices.resize(m_locals.size());
    for (std::size_t i = 0; i < m_locals.size(); ++i) {
        const int parent = model.nodes[i].parent;
        m_matrices[i] = parent < 0 ? m_locals[i].matrix() : m_matrices[parent] * m_locals[i].matrix();
    }
}

const AnimationClip* clipNamed(const Model& model, std::string_view name)
{
    const auto found = name.empty() ? model.clips.begin() : std::ranges::find(model.clips, name, &AnimationClip::name);
    return found == model.clips.end() ? nullptr : &*found;
}

Result<const AnimationClip*> findClip(const Model& model, std::string_view name)
{
    if (const AnimationClip* clip = clipNamed(model, name))
        return clip;
    if (model.clips.empty())
        return Error{{}, "the model has no animations"};
    StringList names;
    std::ranges::transform(model.clips, std::back_inserter(names), &AnimationClip::name);
    return Error{
        {},
        concat("the model has no animation called '", name, "'; it has ", join(names, ", "), didYouMean(name, names))};
}

Result<int> findNode(const Model& model, Name name)
{
    // The root is the importer's own, and is named after the file.
    const auto own = model.nodes.begin() + (model.nodes.size() > 1 ? 1 : 0);
    const auto found = std::ranges::find(own, model.nodes.end(), name.text(), &ModelNode::name);
    if (found != model.nodes.end())
        return static_cast<int>(found - model.nodes.begin());
    StringList names;
    std::ranges::transform(own, model.nodes.end(), std::back_inserter(names), &ModelNode::name);
    return Error{{}, concat("the model has no bone called '", name, "'", didYouMean(name.text(), names))};
}

} // namespace kiln
