#include "audio/SoundActuator.h"

#include "audio/SharedVoices.h"
#include "audio/Voices.h"
#include "logic/MentionedFiles.h"

namespace kiln::audio {

SoundActuator::Task::~Task()
{
    if (voice && voice->repeats)
        voice->stop();
}

void SoundActuator::link(logic::Linker& linker)
{
    linker.require("file");
    if (m_overlaps && m_mode != Mode::Play)
        linker.fail("overlap", "only the mode 'play' can overlap");
    m_voices = &linker.world().service<Voices>();
    m_shared = &linker.world().service<SharedVoices>();
    m_mentioned = &linker.world().service<MentionedFiles>();
}

bool SoundActuator::run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const
{
    const bool isPlaying = task.voice && task.voice->isPlaying();
    if (cue.fired && (!isPlaying || task.released || m_overlaps)) {
        if (isPlaying && !m_overlaps)
            task.voice->stop();
        task.voice = start(call, subject);
        task.released = false;
        return task.voice != nullptr;
    }
    if (!isPlaying)
        return false;

    Voice& voice = *task.voice;
    // Sleep takes the rule away, but the sound only waits: the rule may well be back on waking.
    if (subject.owner == subject.target && subject.owner.world().isAsleep(subject.owner.slot()))
        return true;
    if (!cue.held && !std::exchange(task.released, true)) {
        voice.repeats = false;
        if (cuts())
            voice.stop();
    }
    if (repeats()) { // A single pass keeps what it began with, so that a random pitch does not warble.
        voice.volume = m_volume(call, subject);
        voice.semitones = m_pitch(call, subject);
    }
    return voice.isPlaying();
}

std::shared_ptr<Voice> SoundActuator::start(logic::BrickCall& call, const logic::Subject& subject) const
{
    const std::string_view file = m_file(call, subject);
    Voice voice{.emission = static_cast<const Emission&>(*this),
                .pingPong = m_mode >= Mode::PingPongEnd,
                .repeats = repeats(),
                .volume = m_volume(call, subject),
                .semitones = m_pitch(call, subject)};
    if (call.failed() || file.empty() || m_mentioned->isMissing(file))
        return nullptr;
    voice.clip = m_voices->load(file, {}, subject.owner);
    std::shared_ptr<Voice> started = voice.clip ? m_voices->start(subject.target, std::move(voice)) : nullptr;
    if (started && m_shared->listener && subject.owner.standing().isShared())
        m_shared->listener(subject.target, file, started);
    return started;
}

} // namespace kiln::audio
