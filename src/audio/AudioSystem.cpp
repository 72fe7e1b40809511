#include "audio/AudioSystem.h"

#include "audio/Buses.h"
#include "audio/Sound.h"
#include "audio/Voices.h"
#include "audio/files/ClipLibrary.h"
#include "audio/patches/Patch.h"
#include "core/scene/SceneInstance.h"
#include "logic/MentionedFiles.h"

namespace kiln::audio {

AudioSystem::AudioSystem(const SceneContext& context)
    : m_context(context)
    , m_voices(context.world.service<Voices>())
    , m_buses(context.globals.world().service<Buses>())
    , m_library(context.globals.world().service<ClipLibrary>())
    , m_mentioned(context.world.service<MentionedFiles>())
{
    m_voices.connect(context);
}

AudioSystem::~AudioSystem()
{
    m_voices.abandon();
}

void AudioSystem::refresh()
{
    static const FieldKey fileKey{"Sound", "file"};
    const Column<Sound>& sounds = m_context.world.column<Sound>();
    sounds.changes().drain(m_loadReader, [&](Slot slot) {
        const Sound* sound = sounds.find(slot);
        const auto playing = m_playing.find(slot);
        if (sound && !sound->file.empty() && (playing == m_playing.end() || playing->second.file != sound->file))
            m_voices.load(sound->file, m_context.instance.locate(slot, fileKey), m_context.world.at(slot));
    });
    for (; m_mentionsRead < m_mentioned.all().size(); ++m_mentionsRead) {
        if (const MentionedFiles::File& file = m_mentioned.all()[m_mentionsRead]; file.kind == AssetKind::Sound)
            m_voices.load(file.path, {});
    }
}

void AudioSystem::tick(const Tick& tick)
{
    if (tick.number % (ticksPerSecond / 2) == 0)
        followPatches();
    if (std::exchange(m_revision, m_library.revision()) != m_library.revision())
        followReloads();
    followComponents();
    m_buses.keepTime(m_busTime);
    m_voices.tick();
    noteEndings();
}

/// An object that ends in the tick in which its Sound begins is still heard.
void AudioSystem::beforeRemoval(const Tick& /*tick*/)
{
    followComponents();
}

void AudioSystem::setSuspended(bool suspended)
{
    m_voices.setSuspended(suspended);
}

void AudioSystem::setPaused(bool paused)
{
    m_voices.setPaused(paused);
}

void AudioSystem::followComponents()
{
    refresh();
    const auto follow = [this](Slot slot) { followComponent(slot); };
    m_context.world.column<Sound>().changes().drain(m_playReader, follow);
    m_context.world.sleepChanges().drain(m_sleepReader, follow);
}

/// A patch that loops starts again when its values or its file have changed.
void AudioSystem::followPatches()
{
    std::erase_if(m_playing, [this](const std::pair<const Slot, Playing>& each) {
        const Playing& playing = each.second;
        if (!playing.object || !playing.object.find<Sound>() || !playing.voice->repeats
            || !isPatchFile(playing.file.text()))
            return false;
        const std::shared_ptr<const Clip> clip = m_voices.load(playing.file, {}, playing.object);
        if (!clip || clip->file == playing.voice->clip->file)
            return false;
        playing.voice->stop();
        playing.object.write<Sound>();
        return true;
    });
}

/// A loop starts again with its file's new sound, or for the first time if the file was missing.
void AudioSystem::followReloads()
{
    const Column<Sound>& sounds = m_context.world.column<Sound>();
    for (const Slot slot : sounds.owners()) {
        const Sound& sound = sounds.read(slot);
        if (!sound.loop || isPatchFile(sound.file.text()))
            continue;
        const auto found = m_playing.find(slot);
        if (found != m_playing.end() && found->second.voice->clip != m_voices.load(found->second.file, {})) {
            found->second.voice->stop();
            m_playing.erase(found);
        }
        followComponent(slot);
    }
}

void AudioSystem::followComponent(Slot slot)
{
    const Object object = m_context.world.at(slot);
    const Sound* sound = object ? object.find<Sound>() : nullptr;
    const bool isWanted = sound && sound->playing && !sound->file.empty();

    if (const auto found = m_playing.find(slot); found != m_playing.end()) {
        const Playing& playing = found->second;
        Voice& voice = *playing.voice;
        if (playing.object && isWanted && playing.file == sound->file && voice.emission.space == sound->space) {
            voice.emission = static_cast<const Emission&>(*sound);
            voice.repeats = sound->loop;
            voice.volume = sound->volume;
            voice.semitones = sound->pitch;
            return;
        }
        if (playing.object) // Voices knows what outlives an object.
            voice.stop();
        m_playing.erase(found);
    }

    if (!isWanted || m_context.world.isAsleep(slot))
        return;
    if (std::shared_ptr<const Clip> clip = m_voices.load(sound->file, {}, object)) {
        Voice voice{.clip = std::move(clip),
                    .emission = static_cast<const Emission&>(*sound),
                    .repeats = sound->loop,
                    .volume = sound->volume,
                    .semitones = sound->pitch};
        m_playing[slot] = {object, sound->file, m_voices.start(object, std::move(voice))};
    } else if (!sound->loop) { // Logic may be waiting for its end.
        object.write<Sound>().playing = false;
    }
}

void AudioSystem::noteEndings()
{
    std::erase_if(m_playing, [](const auto& each) {
        const Playing& playing = each.second;
        if (playing.voice->isPlaying())
            return false;
        if (playing.object)
            playing.object.write<Sound>().playing = false;
        return true;
    });
}

} // namespace kiln::audio
