#include "core/keyframes/Clip.h"

#include <algorithm>
#include <cmath>

namespace kiln::keyframes {
namespace {

bool isAmong(std::span<const KeyId> ids, const KeyTrack& track, const Keyframe& key)
{
    return std::ranges::find(ids, KeyId{track.field, key.time}) != ids.end();
}

} // namespace

const Keyframe* KeyTrack::find(double time) const
{
    const auto found = std::ranges::lower_bound(keys, time, {}, &Keyframe::time);
    return found != keys.end() && found->time == time ? &*found : nullptr;
}

void KeyTrack::insert(Keyframe key)
{
    const auto place = std::ranges::lower_bound(keys, key.time, {}, &Keyframe::time);
    if (place != keys.end() && place->time == key.time)
        *place = std::move(key);
    else
        keys.insert(place, std::move(key));
}

const KeyTrack* Clip::find(FieldKey field) const
{
    const auto found = std::ranges::find(tracks, field, &KeyTrack::field);
    return found == tracks.end() ? nullptr : &*found;
}

const Keyframe* Clip::find(const KeyId& id) const
{
    const KeyTrack* track = find(id.field);
    return track ? track->find(id.time) : nullptr;
}

double Clip::duration() const
{
    double last = 0.0;
    for (const KeyTrack& track : tracks)
        last = track.keys.empty() ? last : std::max(last, track.keys.back().time);
    return last;
}

void Clip::setKey(const KeyId& id, Value value)
{
    const auto found = std::ranges::find(tracks, id.field, &KeyTrack::field);
    KeyTrack& track = found == tracks.end() ? tracks.emplace_back(KeyTrack{id.field}) : *found;
    Keyframe key{id.time};
    const auto next = std::ranges::lower_bound(track.keys, id.time, {}, &Keyframe::time);
    if (const Keyframe* present = track.find(id.time))
        key = *present;
    else if (next != track.keys.begin())
        key.interpolation = std::prev(next)->interpolation;
    key.value = std::move(value);
    track.insert(std::move(key));
}

void Clip::setInterpolation(std::span<const KeyId> ids, Interpolation interpolation)
{
    for (KeyTrack& track : tracks) {
        for (Keyframe& key : track.keys)
            key.interpolation = isAmong(ids, track, key) ? interpolation : key.interpolation;
    }
}

void Clip::removeKeys(std::span<const KeyId> ids)
{
    for (KeyTrack& track : tracks)
        std::erase_if(track.keys, [&](const Keyframe& key) { return isAmong(ids, track, key); });
}

std::vector<KeyId> Clip::moveKeys(std::span<const KeyId> ids, double seconds)
{
    for (const KeyId& id : ids)
        seconds = std::clamp(seconds, -id.time, latestTime - id.time);
    if (seconds == 0.0)
        return {ids.begin(), ids.end()};
    std::vector<KeyId> moved;
    for (KeyTrack& track : tracks) {
        const auto taken =
            std::ranges::stable_partition(track.keys, [&](const Keyframe& key) { return !isAmong(ids, track, key); });
        std::vector<Keyframe> keys(taken.begin(), taken.end());
        track.keys.erase(taken.begin(), taken.end());
        for (Keyframe& key : keys) {
            key.time = std::round((key.time + seconds) * 1e6) / 1e6; // So that 0.1 + 0.2 is written 0.3.
            moved.push_back({track.field, key.time});
            track.insert(std::move(key));
        }
    }
    return moved;
}

} // namespace kiln::keyframes
