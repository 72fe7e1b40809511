#include "game/animation/bricks/AnimationActuator.h"

#include "game/animation/Animators.h"
#include "game/animation/keyframes/ClipStore.h"

namespace kiln::animation {

AnimationActuator::Task::~Task()
{
    if (track && (track->waits || track->playhead.repeat != Playhead::Repeat::None))
        track->isOver = true;
}

void AnimationActuator::Task::followFileEnd()
{
    if (!file || file->duration == fileEnd)
        return;
    Playhead& playhead = track->playhead; // Its ends are swapped after a bounce that was to be the last.
    (playhead.to == fileEnd ? playhead.to : playhead.from) = file->duration;
    fileEnd = file->duration;
}

void AnimationActuator::link(logic::Linker& linker)
{
    linkClip(linker);
    m_hasEnd = linker.has("end");
    if (!linker.has("blend_out"))
        m_blendOut = m_blendIn;
    if (m_mode == Mode::Property)
        linker.require("time");
    else if (linker.has("time"))
        linker.fail("time", "only the mode 'property' takes a 'time:'; did you mean 'start'?");
    if (!m_frameProperty.empty())
        m_frameColumn = &linker.newProperty(m_frameProperty);
    if (m_mask.empty())
        return;
    if (clip.fixed() && assetKindOf(*clip.fixed()) == AssetKind::Clip)
        return linker.fail("mask", "a .clip file has no bones, so it takes no 'mask:'");
    linker.expectOfTarget("mask", [&all = *animators, mask = m_mask](Object target) -> Result<> {
        const Result<std::shared_ptr<const Model>> model = all.modelOf(target);
        const Result<int> node = model && *model ? findNode(**model, mask) : 0;
        return node ? Result<>() : node.error();
    });
}

bool AnimationActuator::run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
{
    // Sleep takes the rule away, but the clip only waits: the rule may well be back on waking.
    if (!cue.fired && subject.owner == subject.target && subject.owner.world().isAsleep(subject.owner.slot()))
        return true;
    if (task.track && (task.track->isOver || task.track->isReplaced))
        task.track.reset();
    if (!task.track) {
        task.hasPlayed &= !cue.fired;
        if (!cue.held || (task.hasPlayed && m_mode == Mode::Play))
            return false;
        if (!mayTakeLayer(subject.target, task))
            return true;
        task.track = start(call, subject, task);
        task.hasPlayed = true;
        if (!task.track)
            return false;
    }

    Track& track = *task.track;
    const bool haltsOnNegative = m_mode == Mode::LoopStop || m_mode == Mode::Property;
    if (cue.stateLeft || (!cue.held && haltsOnNegative)) {
        track.isOver = true;
        if (m_mode == Mode::LoopStop)
            animators->layersFor(subject.target).bookmark(m_layer, track.clip) = track.playhead.progress;
        return false;
    }
    task.followFileEnd();
    steer(call, subject, cue.held, track);
    return true;
}

/// A clip that was pushed off its layer gives way to its equals, or two of them would take turns for ever.
bool AnimationActuator::mayTakeLayer(Object target, const Task& task) const
{
    const Layers* layers = animators->layersOf(target.slot());
    const Track* playing = layers ? layers->playingOn(m_layer) : nullptr;
    return !playing || m_priority < playing->priority || (m_priority == playing->priority && !task.hasPlayed);
}

std::shared_ptr<Track> AnimationActuator::start(logic::BrickCall& call, const logic::Subject& subject, Task& task) const
{
    const Found found = find(call, subject);
    if (!found)
        return nullptr;
    if (const Result<int> node = m_mask.empty() || found.keyed ? 0 : findNode(*found.model, m_mask); !node)
        call.fail(node.error().message);
    task.file = m_hasEnd ? nullptr : found.keyed;
    task.fileEnd = found.duration();

    Track track{.clip = found.name(),
                .playhead = {m_start(call, subject) / unitsPerSecond(),
                             m_hasEnd ? m_end(call, subject) / unitsPerSecond() : found.duration()},
                .blend = m_blend,
                .mask = m_mask,
                .priority = m_priority,
                .fadeIn = {m_blendIn(call, subject)},
                .fadeOutSeconds = m_holds ? std::nullopt : std::optional(m_blendOut(call, subject)),
                .timeProperty = m_frameColumn,
                .unitsPerSecond = unitsPerSecond()};
    if (m_speed(call, subject) < 0.0f)
        track.playhead.progress = track.playhead.length();
    if (call.failed())
        return nullptr;

    Layers& layers = animators->layersFor(subject.target);
    if (m_mode == Mode::LoopStop && m_continues) {
        const std::optional<double> halted = layers.bookmark(m_layer, track.clip);
        track.playhead.progress = halted.value_or(track.playhead.progress);
        track.isResumed = halted.has_value();
    }
    return layers.play(m_layer, track);
}

void AnimationActuator::steer(logic::BrickCall& call, const logic::Subject& subject, bool held, Track& track) const
{
    const float speed = m_speed(call, subject);
    const float weight = m_weight(call, subject);
    const double time = m_time(call, subject) / unitsPerSecond();
    if (!call.failed()) {
        track.speed = m_mode == Mode::Flipper && !held ? -speed : speed;
        if (std::exchange(track.weight, weight) != weight)
            animators->markChanged(subject.target.slot());
    }

    Playhead& playhead = track.playhead;
    track.waits = held && (m_mode == Mode::Flipper || m_mode == Mode::Property);
    if (m_mode == Mode::Property) {
        const double goal = playhead.to < playhead.from ? playhead.from - time : time - playhead.from;
        track.goal = call.failed() ? playhead.progress : std::clamp(goal, 0.0, playhead.length());
        if (track.isNew) // It did not come here from the start, so it passes no event on the way.
            playhead.progress = *track.goal;
    } else if (m_mode != Mode::Play && m_mode != Mode::Flipper) {
        if (held)
            playhead.repeat = m_mode == Mode::PingPong ? Playhead::Repeat::Bounce : Playhead::Repeat::Loop;
        else
            playhead.stopRepeating(track.speed);
    }
}

} // namespace kiln::animation
