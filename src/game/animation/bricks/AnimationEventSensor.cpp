#include "game/animation/bricks/AnimationEventSensor.h"

#include "game/animation/Animators.h"

namespace kiln::animation {

void AnimationEventSensor::link(logic::Linker& linker)
{
    linkClip(linker);
    m_hasMoment = linker.has("at");
    linker.wakeOn(linker.world().column<Animation>().changes());
    linker.wakeOn(animators->changes());
}

/// Sensors are read before anything moves, so the strides that are on record are those of the tick before.
logic::Reading AnimationEventSensor::sense(logic::BrickCall& call, const logic::Probe& probe) const
{
    if (!hasPassed(call, probe))
        return {};
    return {.positive = true, .trigger = logic::Reading::Trigger::Always, .again = 1};
}

bool AnimationEventSensor::hasPassed(logic::BrickCall& call, const logic::Probe& probe) const
{
    const BaseLayer* base = animators->baseOf(probe.target.slot());
    const Layers* layers = animators->layersOf(probe.target.slot());
    const Found found = base || layers ? find(call, probe) : Found{};
    const double moment = m_at(call, probe) / unitsPerSecond();
    if (!found || call.failed())
        return false;
    const auto passed = [&](const Playhead& playhead, double earlier, bool began) {
        if (m_hasMoment)
            return playhead.passed(moment, earlier, began);
        if (playhead.repeat == Playhead::Repeat::Bounce && playhead.passed(playhead.from, earlier, false))
            return true;
        return playhead.passed(playhead.progress < earlier ? playhead.from : playhead.to, earlier, false);
    };

    if (found.clip && base && base->object && clipNamed(*found.model, base->seen.clip.text()) == found.clip
        && passed(playheadOf(base->seen, found.clip->duration), base->earlier, base->began))
        return true;
    // A clip that is fading out under another gives no events: two walks would otherwise double each footstep.
    return layers && std::ranges::any_of(layers->all(), [&](const auto& each) {
               const Track& track = *each.second.back();
               return (found.keyed ? track.clip == found.name() : track.clip.text() == found.clip->name)
                      && passed(track.playhead, track.earlier, track.began && !track.isResumed);
           });
}

} // namespace kiln::animation
