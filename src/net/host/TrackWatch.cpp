#include "net/host/TrackWatch.h"

#include "game/animation/Animators.h"

namespace kiln::net {
namespace {

TrackNotice noticeOf(int layer, const animation::Track& track, double step)
{
    const animation::Playhead& playhead = track.playhead;
    const bool isSteered = track.waits && step > 0;
    return {.layer = layer,
            .clip = track.clip,
            .mask = track.mask,
            .from = playhead.from,
            .to = playhead.to,
            .progress = playhead.progress,
            .speed = isSteered ? std::round((playhead.progress - track.earlier) / step * 100) / 100 : track.speed,
            .repeat = playhead.repeat,
            .weight = track.weight,
            .adds = track.blend != Pose::Blend::Mix,
            .fadeIn = track.fadeIn.seconds,
            .fadeOut = track.fadeOutSeconds.value_or(-1.0f),
            .waits = track.waits,
            .isOver = track.isOver};
}

void forEachModelTrack(Object object, const auto& visit)
{
    const animation::Layers* layers = object.world().service<animation::Animators>().layersOf(object.slot());
    if (!layers || !object.standing().isShared())
        return;
    for (const auto& [layer, stack] : layers->all()) {
        if (assetKindOf(stack.back()->clip.text()) != AssetKind::Clip)
            visit(layer, stack.back());
    }
}

} // namespace

void TrackWatch::addChanges(double time, double step, std::vector<Item>& items)
{
    m_world.service<animation::Animators>().changes().drain(m_changes, [&](Slot slot) {
        const NetId id = m_roll.idOf(m_world.at(slot));
        if (id == 0)
            return;
        forEachModelTrack(m_world.at(slot), [&](int layer, const std::shared_ptr<animation::Track>& track) {
            Told& told = m_told[{slot, layer}];
            TrackNotice now = noticeOf(layer, *track, step);
            TrackNotice expected = told.notice;
            expected.progress += expected.isOver ? 0.0 : expected.speed * (time - told.time);
            if (std::abs(expected.progress - now.progress) < 0.05)
                expected.progress = now.progress;
            const bool isNew = told.track.lock() != track;
            if (!isNew && now == expected)
                return;
            told = {track, now, time};
            now.isNew = isNew;
            items.push_back(itemOf(now, id));
        });
    });
}

void TrackWatch::addAll(Object object, double step, std::vector<Item>& items) const
{
    forEachModelTrack(object, [&](int layer, const std::shared_ptr<animation::Track>& track) {
        TrackNotice notice = noticeOf(layer, *track, step);
        notice.isNew = true;
        notice.fadeIn = 0.0f;
        items.push_back(itemOf(notice, m_roll.idOf(object)));
    });
}

} // namespace kiln::net
