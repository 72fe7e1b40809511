#include "game/animation/SavedLayers.h"

#include "core/base/Text.h"
#include "core/reflect/TypeBuilder.h"
#include "core/scene/Record.h"
#include "game/animation/Layers.h"

#include <algorithm>

namespace kiln::animation {
namespace {

constexpr std::string_view groupPrefix = "layer_";

/// The rest of a track's way, from the moment that it shows now.
struct SavedTrack {
    Name clip;
    Name mask;
    double time = 0.0;
    double end = 0.0;
    double speed = 1.0;
    float weight = 1.0f;
    bool adds = false;
    int priority = 0;
    float fadeOut = -1.0f; ///< Below 0 if it stays.

    static void describe(TypeBuilder<SavedTrack>& type)
    {
        type.field("clip", &SavedTrack::clip);
        type.field("mask", &SavedTrack::mask);
        type.field("time", &SavedTrack::time);
        type.field("end", &SavedTrack::end);
        type.field("speed", &SavedTrack::speed).min(0);
        type.field("weight", &SavedTrack::weight).range(0, 1);
        type.field("adds", &SavedTrack::adds);
        type.field("priority", &SavedTrack::priority);
        type.field("fade_out", &SavedTrack::fadeOut);
    }

    static SavedTrack of(const Track& track)
    {
        const Playhead& playhead = track.playhead;
        const double goal = track.speed < 0 ? playhead.from : playhead.to;
        return {track.clip,
                track.mask,
                playhead.time(),
                track.isOver ? playhead.time() : goal,
                std::abs(track.speed),
                track.weight,
                track.blend != Pose::Blend::Mix,
                track.priority,
                track.fadeOutSeconds.value_or(-1.0f)};
    }

    Track track() const
    {
        return {.clip = clip,
                .playhead = {time, end},
                .speed = speed,
                .weight = weight,
                .blend = adds ? Pose::Blend::Add : Pose::Blend::Mix,
                .mask = mask,
                .priority = priority,
                .fadeOutSeconds = fadeOut < 0 ? std::nullopt : std::optional(fadeOut),
                .isResumed = true};
    }
};

std::optional<int> layerOf(FieldKey key)
{
    const std::string& group = key.group.text();
    if (key.field != Name("clip") || !group.starts_with(groupPrefix))
        return std::nullopt;
    return parseInteger(std::string_view(group).substr(groupPrefix.size()));
}

} // namespace

void saveLayers(const Layers& layers, Record& record)
{
    for (const auto& [layer, stack] : layers.all()) {
        const Track& track = *stack.back();
        const bool isSteered = track.waits || track.playhead.repeat != Playhead::Repeat::None;
        if (track.clip.empty() || (isSteered && !track.isOver))
            continue;
        const SavedTrack saved = SavedTrack::of(track);
        for (const FieldInfo& field : typeOf<SavedTrack>().fields)
            record.add({{concat(groupPrefix, layer), field.name}, field.get(&saved)});
    }
}

bool hasSavedLayers(const Record& record)
{
    return std::ranges::any_of(record.entries(),
                               [](const Record::Entry& entry) { return layerOf(entry.key).has_value(); });
}

void restoreLayers(Layers& layers, const Record& record)
{
    for (const Record::Entry& entry : record.entries()) {
        const std::optional<int> layer = layerOf(entry.key);
        if (!layer)
            continue;
        SavedTrack saved;
        for (const FieldInfo& field : typeOf<SavedTrack>().fields) {
            const Value* written = record.find({entry.key.group, field.name});
            if (const Result<Value> value = written ? field.coerce(*written) : field.defaultValue)
                field.set(&saved, *value);
        }
        layers.play(*layer, saved.track());
    }
}

} // namespace kiln::animation
