#include "audio/Voices.h"

#include "audio/SharedVoices.h"
#include "audio/files/ClipLibrary.h"
#include "audio/output/Mixer.h"
#include "core/assets/AssetCache.h"
#include "core/base/Diagnostics.h"
#include "core/world/Tick.h"
#include "core/world/WorldSpace.h"
#include "game/Reloaders.h"
#include "game/SceneContext.h"

namespace kiln::audio {

void Voices::connect(const SceneContext& context)
{
    m_context = &context;
    m_library = &context.globals.world().service<ClipLibrary>();
    context.globals.world().service<Reloaders>().sounds = [library = m_library, files = &context.assets.files(),
                                                           diagnostics = &context.diagnostics] {
        library->reloadChanged(*files, *diagnostics);
    };
    m_mixer = &context.globals.world().service<Mixer>();
    context.world.service<SharedVoices>().play = [this](Object target, Name file, Voice voice) {
        voice.clip = load(file, {}, target);
        return voice.clip && voice.seconds < voice.lapSeconds() ? start(target, std::move(voice)) : nullptr;
    };
}

std::shared_ptr<const Clip> Voices::load(Name path, const Location& user, Object player)
{
    std::shared_ptr<const Clip> clip =
        m_library->find(path, player, user, m_context->assets.files(), m_context->diagnostics);
    // Opening a device takes long enough to be felt, so it happens as the scene loads and not at the first note.
    if (clip && m_context->options.usesDevices) {
        if (const Result<> opened = m_mixer->openSpeakers(); !opened)
            m_context->diagnostics.report({Severity::Note, {}, opened.error().message});
    }
    return clip;
}

std::shared_ptr<Voice> Voices::start(Object object, Voice voice)
{
    static const Name music = "music";
    const bool isOneShot = !voice.repeats && voice.emission.bus != music;
    auto started = std::make_shared<Voice>(std::move(voice));
    started->suspended = (m_suspended || m_paused) && !isOneShot;
    m_entries.push_back({.voice = started, .object = object, .isOneShot = isOneShot, .place = worldTransform(object)});
    m_mixer->add(started);
    return started;
}

void Voices::tick()
{
    std::optional<Transform> ears;
    for (Entry& entry : m_entries) {
        follow(entry);
        if (m_mixer->isOpen() && entry.voice->is3d())
            placeFor(ears ? *ears : ears.emplace(m_ears.find()), entry);
    }
    m_mixer->update();
    for (const Entry& entry : m_entries)
        advance(*entry.voice);
    std::erase_if(m_entries, [](const Entry& entry) { return !entry.voice->isPlaying(); });
}

void Voices::setSuspended(bool suspended)
{
    m_suspended = suspended;
    silenceOrResume();
}

void Voices::setPaused(bool paused)
{
    m_paused = paused;
    silenceOrResume();
}

/// The click that goes with a pause is heard, and so is a jingle that began with the message that opens a menu.
void Voices::silenceOrResume()
{
    constexpr std::uint64_t fromMessageToPause = 2;
    for (const Entry& entry : m_entries) {
        const auto beganWithin = [&entry](std::uint64_t ticks) { return entry.isOneShot && entry.ticks <= ticks; };
        entry.voice->suspended = (m_suspended && !beganWithin(0)) || (m_paused && !beganWithin(fromMessageToPause));
    }
    m_mixer->update();
}

void Voices::abandon()
{
    for (const Entry& entry : m_entries) {
        Voice& voice = *entry.voice;
        if (voice.isPlaying())
            voice.state = mayOutliveObject(entry) && !voice.suspended ? Voice::State::Ended : Voice::State::Stopped;
    }
    m_entries.clear();
    m_mixer->update();
}

bool Voices::mayOutliveObject(const Entry& entry)
{
    return entry.isOneShot && !entry.voice->repeats && !entry.voice->asleep;
}

void Voices::follow(Entry& entry)
{
    Voice& voice = *entry.voice;
    const bool isNew = entry.ticks++ == 0;
    if (!entry.object) {
        if (!mayOutliveObject(entry))
            voice.stop();
        return;
    }
    // What an object plays as it falls asleep is its parting sound, as a coin's is when it ends.
    const bool asleep = entry.object.world().isAsleep(entry.object.slot());
    entry.ignoresSleep |= isNew && asleep && entry.isOneShot;
    voice.asleep = asleep && !entry.ignoresSleep;
}

void Voices::placeFor(const Transform& ears, Entry& entry)
{
    if (entry.object)
        entry.place = {worldPosition(entry.object), worldRotation(entry.object)};
    Voice& voice = *entry.voice;
    const glm::vec3 away = entry.place.position - ears.position;
    const float distance = glm::length(away);
    const glm::vec3 offset = glm::inverse(ears.rotation) * away;
    const float cosine = distance > 0.0f ? glm::dot(entry.place.rotation * glm::vec3(0, 0, 1), away) / distance : 1.0f;
    if (!std::isfinite(cosine + glm::length(offset))) {
        voice.placing = {.gain = 0.0f};
        return entry.distance.reset();
    }

    const Emission& emission = voice.emission;
    const float offAxis = glm::degrees(std::acos(std::clamp(cosine, -1.0f, 1.0f)));
    const float receding = (distance - entry.distance.value_or(distance)) * ticksPerSecond;
    voice.placing = {offset, emission.gainAt(distance) * emission.gainOffAxis(std::min(offAxis, 180.0f)),
                     emission.dopplerShift(receding)};
    entry.distance = distance;
}

/// Neither the time scale nor the Doppler shift counts: the first is not heard, and the second needs a device.
void Voices::advance(Voice& voice)
{
    if (!voice.isPlaying() || voice.asleep)
        return;
    constexpr double rounding = 1e-9;
    voice.seconds += static_cast<double>(voice.speed()) / ticksPerSecond;
    if (voice.repeats)
        voice.seconds = std::fmod(voice.seconds, voice.lapSeconds());
    else if (voice.seconds + rounding >= voice.lapSeconds())
        voice.state = Voice::State::Ended;
}

} // namespace kiln::audio
