#pragma once

#include "audio/Emission.h"

namespace kiln::audio {

struct Sound : Emission {
    Name file;
    bool playing = true;
    bool loop = true;
    float volume = 1.0f;
    float pitch = 0.0f;

    static void describe(TypeBuilder<Sound>& type)
    {
        type.name("Sound").doc("Plays a sound from the moment that the object is in the game.");
        type.field("file", &Sound::file)
            .asset(AssetKind::Sound)
            .doc("A WAV, Ogg, FLAC or MP3 file, or a [patch](pure-data.md).");
        type.field("playing", &Sound::playing)
            .doc("Turns false at the sound's end. Set it to stop the sound, or to play it from its start.");
        type.field("loop", &Sound::loop).doc("Whether it starts again at its end.");
        type.field("volume", &Sound::volume).min(0).slider(0, 2).doc("1 is as loud as the file is.");
        type.field("pitch", &Sound::pitch)
            .range(-maxSemitones, maxSemitones)
            .unit("semitones")
            .doc("12 is an octave higher, and twice as fast.");
        describeFields(type);
    }
};

} // namespace kiln::audio
