#include "core/particles/ParticleTrack.h"

#include "core/particles/Particles.h"

#include <glm/gtc/matrix_inverse.hpp>

#include <numbers>

namespace kiln {
namespace {

float birthRadius(const Particles& settings)
{
    if (settings.shape == Particles::Shape::Point)
        return 0.0f;
    return settings.shape == Particles::Shape::Box ? glm::length(settings.box) / 2 : settings.radius;
}

bool isOverBy(const ParticleStep& step, double time)
{
    return step.born() == 0 || step.start + step.seconds + step.settings->lifetime <= time;
}

} // namespace

EmitterPose EmitterPose::of(const glm::mat4& toWorld)
{
    EmitterPose pose;
    for (int axis = 0; axis < 3; ++axis)
        pose.scale[axis] = glm::length(glm::vec3(toWorld[axis]));
    const glm::vec3 up = glm::vec3(toWorld[2]) / pose.scale.z;
    const glm::vec3 right = glm::normalize(glm::cross(glm::vec3(toWorld[1]), up));
    if (!glm::any(glm::isnan(right)))
        pose.frame = glm::mat3(right, glm::cross(up, right), up);
    pose.frame[3] = toWorld[3];
    return pose;
}

glm::mat4 EmitterPose::carryFrom(const EmitterPose& earlier) const
{
    // Exactly, or rounding would have the particles of a still emitter creep.
    if (frame == earlier.frame)
        return glm::mat4(1.0f);
    return glm::mat4(frame) * glm::affineInverse(glm::mat4(earlier.frame));
}

glm::vec3 ParticleStep::inheritedVelocity() const
{
    if (settings->space == Particles::Space::Local)
        return glm::vec3(0.0f);
    return (to.position() - from.position()) * (settings->inherit / seconds);
}

bool ParticleTrack::add(ParticleStep step)
{
    for (; !m_steps.empty() && isOverBy(m_steps.front(), step.start); ++m_firstStep)
        m_steps.pop_front();

    const std::uint32_t wanted = step.born();
    const std::uint32_t room = Particles::mostParticles - count();
    step.burst = std::min(step.burst, room);
    step.streamed = std::min(step.streamed, room - step.burst);
    const bool fits = step.born() == wanted;
    if (m_steps.empty() && step.born() == 0)
        return fits;

    step.firstSerial = m_nextSerial;
    m_nextSerial += step.born();
    widen(step);
    m_steps.push_back(std::move(step));
    return fits;
}

void ParticleTrack::skip(std::uint64_t particles)
{
    clear();
    m_nextSerial += particles;
}

void ParticleTrack::clear()
{
    m_firstStep += m_steps.size();
    m_steps.clear();
}

std::uint32_t ParticleTrack::count() const
{
    return m_steps.empty() ? 0 : static_cast<std::uint32_t>(m_nextSerial - m_steps.front().firstSerial);
}

void ParticleTrack::widen(const ParticleStep& step)
{
    if (m_steps.empty())
        m_newer = {};
    if (m_firstStep >= m_firstNewerStep) {
        m_older = std::exchange(m_newer, {});
        m_firstNewerStep = m_firstStep + m_steps.size();
    }
    const Particles& settings = *step.settings;
    const float magnitude = step.to.magnitude();
    // Each component of the turbulence is at most its strength.
    const float acceleration = std::abs(settings.fall()) + std::numbers::sqrt3_v<float> * settings.turbulence
                               + std::abs(settings.attraction) + std::abs(settings.vortex);
    Envelope own{
        .radius = birthRadius(settings) * std::max({step.to.scale.x, step.to.scale.y, step.to.scale.z}),
        .speed = (settings.speed + std::abs(settings.outward)) * magnitude + glm::length(step.inheritedVelocity()),
        .acceleration = acceleration * magnitude,
        .wind = glm::length(settings.wind) * magnitude,
        .drag = settings.drag,
        .lifetime = settings.lifetime + step.seconds,
    };
    own.origins.add(step.to.position());
    if (settings.space == Particles::Space::World) {
        own.origins.add(step.from.position());
    } else {
        m_older.gatherAt(step);
        m_newer.gatherAt(step);
    }
    m_newer.add(own);
}

ParticleTrack::Envelope ParticleTrack::envelope() const
{
    Envelope both = m_older;
    both.add(m_newer);
    return both;
}

Bounds ParticleTrack::bounds() const
{
    if (m_steps.empty())
        return {};
    const Envelope most = envelope();
    // Drag ends a coast within speed / drag, and holds a fall to acceleration / drag.
    const float stopTime = most.drag > 0.0f ? 1.0f / most.drag : most.lifetime;
    const float reach = most.radius + most.speed * std::min(most.lifetime, stopTime)
                        + (most.wind + most.acceleration * std::min(most.lifetime / 2, stopTime)) * most.lifetime;
    return {most.origins.min - reach, most.origins.max + reach};
}

float ParticleTrack::topSpeed() const
{
    const Envelope most = envelope();
    return most.speed + most.wind + most.acceleration * most.lifetime;
}

void ParticleTrack::Envelope::add(const Envelope& other)
{
    origins.add(other.origins);
    radius = std::max(radius, other.radius);
    speed = std::max(speed, other.speed);
    acceleration = std::max(acceleration, other.acceleration);
    wind = std::max(wind, other.wind);
    drag = std::min(drag, other.drag);
    lifetime = std::max(lifetime, other.lifetime);
}

/// A step that carries particles along keeps only their distance from the emitter.
void ParticleTrack::Envelope::gatherAt(const ParticleStep& step)
{
    if (origins.empty())
        return;
    radius += glm::distance(origins.center(), step.from.position()) + glm::length(origins.halfSize());
    origins = {step.to.position(), step.to.position()};
}

} // namespace kiln
