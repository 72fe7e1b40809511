#pragma once

#include "audio/Emission.h"
#include "audio/files/Clip.h"

namespace kiln::audio {

/// One playing of a clip. Its course follows from ticks alone: the Mixer reads it, and never writes to it.
struct Voice {
    enum class State {
        Playing,
        Ended,   ///< The device, which is a little behind, may finish it.
        Stopped, ///< It is cut off.
    };

    std::shared_ptr<const Clip> clip;
    Emission emission;
    bool pingPong = false; ///< A lap goes forwards and then backwards.
    bool repeats = false;  ///< Another lap follows this one.
    float volume = 1.0f;
    float semitones = 0.0f;

    State state = State::Playing;
    bool asleep = false;
    bool suspended = false; ///< With its scene. Only the Mixer minds this.
    double seconds = 0.0;   ///< Into the lap, on the file's own clock.

    /// What the place of a 3D voice does to it.
    struct Placing {
        glm::vec3 offset{0.0f}; ///< From the listener, in its axes.
        float gain = 1.0f;
        float pitch = 1.0f;
    } placing;

    bool isPlaying() const { return state == State::Playing; }
    bool isPaused() const { return asleep || suspended; }
    bool is3d() const { return emission.space == Emission::Space::World; }
    double lapSeconds() const { return clip->seconds() * (pingPong ? 2 : 1); }
    float speed() const { return std::exp2(semitones / 12); }
    void stop() { state = State::Stopped; }
};

} // namespace kiln::audio
