#include "net/guest/Performer.h"

#include "audio/SharedVoices.h"
#include "core/base/Diagnostics.h"
#include "core/input/DeviceRequests.h"
#include "game/Game.h"
#include "game/animation/Animators.h"
#include "game/particles/Order.h"
#include "net/guest/HostPaths.h"

namespace kiln::net {

Performer::~Performer()
{
    for (const auto& [serial, voice] : m_voices) {
        if (voice->repeats)
            voice->stop();
    }
}

void Performer::perform(const VoiceNotice& notice, Object target)
{
    std::erase_if(m_voices, [](const auto& each) { return !each.second->isPlaying(); });
    if (const auto known = m_voices.find(notice.serial); known != m_voices.end()) {
        audio::Voice& voice = *known->second;
        voice.repeats = notice.loop;
        voice.volume = notice.volume;
        voice.semitones = notice.pitch;
        if (!notice.playing)
            voice.stop();
        return;
    }
    if (!notice.playing || !target || notice.file.empty() || !staysInProject(notice.file.text()))
        return;
    const auto& voices = target.world().service<audio::SharedVoices>();
    const audio::Voice voice{.emission = static_cast<const audio::Emission&>(notice),
                             .pingPong = notice.isPingPong,
                             .repeats = notice.loop,
                             .volume = notice.volume,
                             .semitones = notice.pitch,
                             .seconds = notice.seconds};
    if (std::shared_ptr<audio::Voice> started = voices.play ? voices.play(target, notice.file, voice) : nullptr)
        m_voices[notice.serial] = std::move(started);
}

void Performer::perform(const EffectNotice& notice, Object target) const
{
    auto& requests = m_game.globals().world().service<DeviceRequests>();
    const glm::vec4 numbers = notice.numbers;
    const auto choice = [first = static_cast<int>(numbers.x)]<class Enum>(Enum last) {
        return static_cast<Enum>(std::clamp(first, 0, static_cast<int>(last)));
    };
    switch (notice.effect) {
    case Effect::Kind::Cursor: requests.cursor = choice(CursorMode::Captured); break;
    case Effect::Kind::Rumble:
        requests.shake(
            std::min(static_cast<int>(numbers.x), gamepadLimit - 1),
            {std::clamp(numbers.y, 0.0f, 1.0f), std::clamp(numbers.z, 0.0f, 1.0f), std::clamp(numbers.w, 0.0f, 60.0f)});
        break;
    case Effect::Kind::Quit: m_game.scenes().quit(); break;
    case Effect::Kind::Particles:
        if (target)
            particles::give(choice(particles::Order::Clear), target, static_cast<int>(numbers.y));
        break;
    default: changeScenes(notice);
    }
}

void Performer::changeScenes(const EffectNotice& notice) const
{
    SceneStack& scenes = m_game.scenes();
    if (!staysInProject(notice.scene))
        return;
    if (notice.effect == Effect::Kind::RemoveScene) {
        if (RunningScene* scene = scenes.find(notice.scene))
            scenes.remove(*scene);
        return;
    }
    const bool isOverlay = notice.effect == Effect::Kind::Overlay;
    const Result<> added =
        scenes.add(isOverlay ? SceneStack::Place::Overlay : SceneStack::Place::Background, notice.scene);
    if (!added)
        m_game.diagnostics().error(added.error());
}

void playTrack(Object object, const TrackNotice& notice)
{
    if (assetKindOf(notice.clip.text()) == AssetKind::Clip)
        return;
    animation::Layers& layers = object.world().service<animation::Animators>().layersFor(object);
    animation::Track* track = layers.on(notice.layer);
    if (notice.isNew || !track || track->clip != notice.clip) {
        track = layers
                    .play(notice.layer, {.clip = notice.clip,
                                         .playhead = {.progress = notice.progress},
                                         .blend = notice.adds ? Pose::Blend::Add : Pose::Blend::Mix,
                                         .mask = notice.mask,
                                         .fadeIn = {notice.fadeIn}})
                    .get();
    }
    track->playhead = {notice.from, notice.to, notice.repeat, notice.progress};
    track->speed = notice.speed;
    track->weight = notice.weight;
    track->fadeOutSeconds = notice.fadeOut < 0 ? std::nullopt : std::optional(notice.fadeOut);
    track->waits = notice.waits;
    track->isOver = notice.isOver;
}

} // namespace kiln::net
