#include "core/keyframes/Channel.h"

#include "core/base/Text.h"
#include "core/components/Identity.h"
#include "core/scene/Scene.h"

#include <algorithm>
#include <cmath>

namespace kiln::keyframes {

Result<FieldPath> findKeyable(FieldKey field)
{
    if (field.isProperty() || field.isUniform())
        return FieldPath{field};
    Result<FieldPath> path = FieldPath::parse(field.text());
    const TypeInfo* type = path && path->place.component ? path->place.component->type : nullptr;
    // The other bare keys are what an object is made from: its prefab and its logic.
    if (path && (!type || path->key != field || (type->bareKeys && type != &typeOf<Identity>())))
        return Error{{}, concat(field.text(), " cannot have keys")};
    return path;
}

Result<Channel> Channel::of(const KeyTrack& track, const std::string& file)
{
    const Result<FieldPath> path = findKeyable(track.field);
    if (!path)
        return Error{{file, track.line}, path.error().message};
    Channel channel;
    channel.m_path = *path;
    // A uniform would otherwise change in whole steps. A property keeps the type that it has, when it is written.
    const bool hasFractions = track.field.isUniform() || std::ranges::any_of(track.keys, [](const Keyframe& key) {
                                  return key.value.type() == Value::Type::Float;
                              });
    for (const Keyframe& key : track.keys) {
        Result<Value> value = coerceObjectValue(track.field, key.value);
        if (!value)
            return Error{{file, key.line}, value.error().message};
        if (!path->place.field && hasFractions && value->number())
            *value = *value->number();
        if (const Value::Type first = channel.isEmpty() ? value->type() : channel.m_points.front().value.type();
            value->type() != first) {
            return Error{
                {file, key.line},
                concat(track.field.text(), " needs ", describe(first), " as in its first key, not ", key.value.toml())};
        }
        channel.m_points.push_back({key.time, std::move(*value), key.interpolation});
    }
    channel.findSlopes();
    return channel;
}

/// Each number is at rest at both ends and where it turns back, and is never so steep that it overshoots a key.
void Channel::findSlopes()
{
    const auto between = [](const Point& from, const Point& to) {
        return (Sample::of(to.value).numbers - Sample::of(from.value).numbers) / (to.time - from.time);
    };
    for (std::size_t i = 1; i + 1 < m_points.size(); ++i) {
        const glm::dvec4 before = between(m_points[i - 1], m_points[i]);
        const glm::dvec4 after = between(m_points[i], m_points[i + 1]);
        const glm::dvec4 steepest = 3.0 * glm::min(glm::abs(before), glm::abs(after));
        const glm::dvec4 goesOn(glm::greaterThan(before * after, glm::dvec4(0.0)));
        m_points[i].slope = goesOn * glm::clamp(between(m_points[i - 1], m_points[i + 1]), -steepest, steepest);
    }
}

Sample Channel::at(double time) const
{
    constexpr double slack = 1e-6; // A sum of ticks may fall a hair short of the key that it is meant to reach.
    const auto next = std::ranges::upper_bound(m_points, time + slack, {}, &Point::time);
    if (next == m_points.begin())
        return Sample::of(next->value);
    const Point& last = *std::prev(next);
    Sample sample = Sample::of(last.value);
    if (next == m_points.end() || sample.whole || last.interpolation == Interpolation::Step)
        return sample;

    const double span = next->time - last.time;
    const double t = std::max(time - last.time, 0.0) / span;
    const glm::dvec4 rise = Sample::of(next->value).numbers - sample.numbers;
    if (last.interpolation == Interpolation::Linear)
        sample.numbers += rise * t;
    else
        sample.numbers +=
            rise * (t * t * (3 - 2 * t)) + (last.slope * (1 - t) - next->slope * t) * (span * t * (1 - t));
    return sample;
}

} // namespace kiln::keyframes
