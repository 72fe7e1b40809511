#pragma once

#include "audio/Emission.h"
#include "logic/brick/Linker.h"

namespace kiln {
class MentionedFiles;
}

namespace kiln::audio {

class Voices;
struct SharedVoices;
struct Voice;

class SoundActuator : public Emission {
public:
    struct Task {
        /// A loop does not outlive the logic that could stop it.
        ~Task();

        std::shared_ptr<Voice> voice;
        bool released = false;
    };

    static void describe(TypeBuilder<SoundActuator>& type)
    {
        type.name("Sound").doc("Plays a sound at its target, and is at work until that is over. A positive event "
                               "starts it again only after a negative one, or after its end.");
        type.field("file", &SoundActuator::m_file)
            .asset(AssetKind::Sound)
            .doc("A WAV, Ogg, FLAC or MP3 file, or a [patch](pure-data.md). The empty text plays nothing.");
        type.choice("mode", &SoundActuator::m_mode,
                    {"play", "play_stop", "loop_end", "loop_stop", "ping_pong_end", "ping_pong_stop"})
            .doc("A negative event cuts off the `stop` modes. The others finish their pass.");
        type.field("volume", &SoundActuator::m_volume).min(0).slider(0, 2).doc("1 is as loud as the file is.");
        type.field("pitch", &SoundActuator::m_pitch)
            .range(-maxSemitones, maxSemitones)
            .unit("semitones")
            .doc("12 is an octave higher. A loop follows changes to this and to the volume.");
        type.field("overlap", &SoundActuator::m_overlaps)
            .when("mode", {"play"})
            .doc("Every positive event plays it anew, and the earlier ones ring out.");
        describeFields(type);
    }

    void link(logic::Linker& linker);
    bool run(logic::BrickCall& call, const logic::Subject& subject, logic::Cue cue, Task& task) const;

private:
    enum class Mode { Play, PlayStop, LoopEnd, LoopStop, PingPongEnd, PingPongStop };

    bool repeats() const { return m_mode >= Mode::LoopEnd; }
    bool cuts() const { return m_mode == Mode::PlayStop || m_mode == Mode::LoopStop || m_mode == Mode::PingPongStop; }
    std::shared_ptr<Voice> start(logic::BrickCall& call, const logic::Subject& subject) const;

    logic::Param<std::string> m_file;
    Mode m_mode = Mode::Play;
    logic::Param<float> m_volume = 1.0f;
    logic::Param<float> m_pitch;
    bool m_overlaps = false;

    Voices* m_voices = nullptr;
    const SharedVoices* m_shared = nullptr;
    const MentionedFiles* m_mentioned = nullptr;
};

} // namespace kiln::audio
