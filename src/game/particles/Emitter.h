#pragma once

#include "core/particles/ParticleTrack.h"
#include "core/world/World.h"

namespace kiln::particles {

/// Decides how many particles one object emits and when, and writes that to a track. It never sees a particle.
class Emitter {
public:
    /// The object must have the component.
    explicit Emitter(Object object);

    /// Takes the object's settings, unless it has ended or lost them: then it emits no more.
    void readSettings();
    /// Moves on, to where the object is now.
    void step(float seconds);
    /// Moves on by any number of ticks, as if the object had stood still, in the time that one lifetime's take.
    void fastForward(double ticks);
    void prewarm();

    // These take effect in the next step.
    void restart() { m_age = 0.0; }
    void burst(int count) { m_askedFor += count; }
    void clear();
    /// Has it emit whatever `emitting` says.
    void forceOn() { m_isForcedOn = true; }

    Object object() const { return m_object; }
    bool isAttached() const;
    bool isOn() const;
    /// Whether a step would do nothing but age it.
    bool isSpent() const;
    /// Whether particles have been left out, for being too many.
    bool hasOverflowed() const { return m_hasOverflowed; }
    /// The seconds since it started.
    double age() const { return m_age; }
    const EmitterPose& pose() const { return m_pose; }
    const std::shared_ptr<const Particles>& settings() const { return m_settings; }
    std::shared_ptr<const ParticleTrack> track() const { return m_track; }

private:
    struct Births {
        double burst = 0.0;
        double streamed = 0.0;
        double first = 0.0; ///< Seconds until the first of the streamed ones.
    };

    Births passTime(double seconds);

    Object m_object;
    std::shared_ptr<const Particles> m_settings;
    std::shared_ptr<ParticleTrack> m_track;
    EmitterPose m_pose;
    double m_clock = 0.0; ///< Unlike the age, it never goes back.
    double m_age = 0.0;
    double m_owed = 0.0;     ///< The part of a particle that the stream has not emitted yet.
    double m_askedFor = 0.0; ///< By bricks, since the last step.
    bool m_isForcedOn = false;
    bool m_hasOverflowed = false;
};

} // namespace kiln::particles
