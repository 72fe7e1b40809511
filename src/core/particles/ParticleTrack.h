#pragma once

#include "core/base/Bounds.h"
#include "core/base/Recycled.h"

#include <cstdint>
#include <deque>
#include <memory>

namespace kiln {

struct Particles;

/// Where an emitter is.
struct EmitterPose {
    glm::mat4x3 frame{1.0f}; ///< To world space, with no scale.
    glm::vec3 scale{1.0f};   ///< Of the shape. Never negative.

    static EmitterPose of(const glm::mat4& toWorld);

    glm::vec3 position() const { return frame[3]; }
    /// Multiplies sizes, speeds and forces. It is the least of the three, so a shape can be stretched alone.
    float magnitude() const { return glm::min(scale.x, glm::min(scale.y, scale.z)); }
    /// Takes what was fixed to the emitter at `earlier` to where it is now.
    glm::mat4 carryFrom(const EmitterPose& earlier) const;

    bool operator==(const EmitterPose&) const = default;
};

/// What an emitter did in one tick. Particles are numbered in the order of their birth.
struct ParticleStep {
    std::shared_ptr<const Particles> settings;
    EmitterPose from;
    EmitterPose to;
    double start = 0.0; ///< On the emitter's own clock.
    float seconds = 0.0f;

    std::uint64_t firstSerial = 0;
    std::uint32_t burst = 0;    ///< Born as the step begins.
    std::uint32_t streamed = 0; ///< Born after those, evenly.
    float firstBirth = 0.0f;    ///< Of the streamed ones, in seconds into the step.
    float birthGap = 0.0f;

    std::uint32_t born() const { return burst + streamed; }
    /// The emitter's, as far as particles inherit it.
    glm::vec3 inheritedVelocity() const;
};

/// An emitter's history, back to the birth of its oldest particle. The particles follow from it alone, so a renderer
/// gets the same ones whether it keeps up with every step or first looks at the last.
class ParticleTrack {
public:
    using Steps = std::deque<ParticleStep, Recycler<ParticleStep>>;

    explicit ParticleTrack(std::uint32_t seed) : m_seed(seed) {}

    /// Numbers the step's particles, and forgets the steps whose particles had all died before it.
    /// Returns false if it had to leave some out, to stay within Particles::mostParticles.
    bool add(ParticleStep step);
    /// Passes over particles that would be dead by now.
    void skip(std::uint64_t particles);
    void clear();

    std::uint32_t seed() const { return m_seed; }
    /// Empty if there is no particle.
    const Steps& steps() const { return m_steps; }
    /// How many steps have been forgotten.
    std::uint64_t firstStep() const { return m_firstStep; }
    /// The particles of steps(). Some may have died early.
    std::uint32_t count() const;

    /// Around their centres.
    Bounds bounds() const;
    float topSpeed() const;

private:
    /// The extremes of a run of steps.
    struct Envelope {
        Bounds origins;
        float radius = 0.0f; ///< From one of the origins to a place of birth.
        float speed = 0.0f;
        float acceleration = 0.0f;
        float wind = 0.0f;
        float drag = std::numeric_limits<float>::max();
        float lifetime = 0.0f;

        void add(const Envelope& other);
        void gatherAt(const ParticleStep& step);
    };

    void widen(const ParticleStep& step);
    Envelope envelope() const;

    std::uint32_t m_seed;
    Steps m_steps;
    std::uint64_t m_firstStep = 0;
    std::uint64_t m_nextSerial = 0;
    // Between them they cover every step that is kept, with no walk over those.
    Envelope m_older;
    Envelope m_newer;
    std::uint64_t m_firstNewerStep = 0;
};

} // namespace kiln
