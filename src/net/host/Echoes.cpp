#include "net/host/Echoes.h"

#include "audio/SharedVoices.h"
#include "game/scenes/SceneStack.h"

namespace kiln::net {

void Echoes::listenTo(std::shared_ptr<RunningScene> scene, const Roll* roll)
{
    if (m_scene) {
        m_scene->stage().world().service<Audience>().listener = {};
        m_scene->stage().world().service<audio::SharedVoices>().listener = {};
    }
    if (scene != m_scene)
        m_voices.clear();
    m_scene = std::move(scene);
    m_roll = roll;
    if (!m_scene)
        return;
    World& world = m_scene->stage().world();
    world.service<Audience>().listener = std::bind_front(&Echoes::hear, this);
    world.service<audio::SharedVoices>().listener = [this](Object target, Name file,
                                                           const std::shared_ptr<audio::Voice>& voice) {
        Heard& heard = m_voices.emplace_back(Heard{target, voice});
        static_cast<audio::Emission&>(heard.told) = voice->emission;
        heard.told.serial = ++m_lastVoice;
        heard.told.file = file;
        heard.told.isPingPong = voice->pingPong;
        heard.told.loop = voice->repeats;
        heard.told.volume = voice->volume;
        heard.told.pitch = voice->semitones;
        m_fresh.push_back({0, itemFor(heard)});
    };
}

void Echoes::hear(Standing owner, const Effect& effect)
{
    using Kind = Effect::Kind;
    const int player = effect.isPersonal() ? owner.player : 0;
    if ((player != 0 || effect.kind == Kind::Quit) && !owner.isOthers)
        return;
    const NetId target = m_roll->idOf(effect.target);
    const Name localTarget = effect.target && target == 0 ? effect.target.id() : Name();
    Item item = itemOf(EffectNotice{effect.kind, effect.numbers, effect.scene, localTarget}, target);
    if (player == 0 && effect.kind == Kind::RemoveScene)
        m_lasting.erase(effect.scene);
    else if (player == 0 && (effect.kind == Kind::Cursor || !effect.scene.empty()))
        m_lasting[effect.scene] = item;
    m_fresh.push_back({player, std::move(item)});
}

Item Echoes::itemFor(const Heard& heard) const
{
    const NetId target = m_roll->idOf(heard.target);
    VoiceNotice notice = heard.told;
    notice.seconds = heard.voice->seconds;
    if (target == 0 && heard.target)
        notice.localTarget = heard.target.id();
    return itemOf(notice, target);
}

std::vector<Addressed> Echoes::take(bool isSnapshot)
{
    for (Heard& heard : m_voices) {
        const audio::Voice& voice = *heard.voice;
        VoiceNotice& told = heard.told;
        told.playing = voice.state != audio::Voice::State::Stopped;
        const bool isRetuned = isSnapshot && (told.volume != voice.volume || told.pitch != voice.semitones);
        if (told.playing && told.loop == voice.repeats && !isRetuned)
            continue;
        told.loop = voice.repeats;
        told.volume = voice.volume;
        told.pitch = voice.semitones;
        m_fresh.push_back({0, itemFor(heard)});
    }
    std::erase_if(m_voices, [](const Heard& heard) { return !heard.voice->isPlaying(); });
    return std::exchange(m_fresh, {});
}

void Echoes::addLasting(std::vector<Item>& items) const
{
    for (const auto& [scene, item] : m_lasting) {
        if (scene.empty() || m_scene->stage().world().service<SceneSeat>().stack->find(scene))
            items.push_back(item);
    }
    for (const Heard& heard : m_voices)
        items.push_back(itemFor(heard));
}

} // namespace kiln::net
