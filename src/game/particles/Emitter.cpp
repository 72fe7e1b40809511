#include "game/particles/Emitter.h"

#include "core/particles/Particles.h"
#include "core/world/Tick.h"

namespace kiln::particles {
namespace {

constexpr float tickSeconds = 1.0f / ticksPerSecond;
/// An object that goes further in one step has jumped, and leaves no trail on the way.
constexpr float longestStride = 10.0f;
/// In seconds. A moment that falls on the border of two ticks must not slip into the earlier through rounding.
constexpr double slack = 1e-4;

/// It is the same in every run, as the hash of a Name is not.
std::uint32_t seedOf(Object object)
{
    auto seed = static_cast<std::uint32_t>(object.read<Particles>().seed);
    if (seed == 0) {
        for (const unsigned char letter : object.id().text())
            seed = seed * 131 + letter;
    }
    return seed;
}

/// How many bursts come before `age`.
double burstsBefore(const Particles& settings, double age)
{
    if (age <= 0.0)
        return 0.0;
    if (settings.burstInterval == 0.0f)
        return 1.0;
    const double until = settings.duration > 0.0f ? std::min<double>(age, settings.duration) : age;
    return std::max(std::ceil((until - slack) / settings.burstInterval), 1.0);
}

} // namespace

Emitter::Emitter(Object object)
    : m_object(object)
    , m_settings(std::make_shared<Particles>(object.read<Particles>()))
    , m_track(std::make_shared<ParticleTrack>(seedOf(object)))
    , m_pose(EmitterPose::of(object.world().worldMatrix(object.slot())))
{}

void Emitter::readSettings()
{
    if (isAttached())
        m_settings = std::make_shared<Particles>(m_object.read<Particles>());
}

bool Emitter::isAttached() const
{
    return m_object && m_object.find<Particles>();
}

bool Emitter::isOn() const
{
    return (m_settings->emitting || m_isForcedOn) && isAttached() && !m_object.world().isAsleep(m_object.slot());
}

bool Emitter::isSpent() const
{
    const bool hasMore = m_settings->isEndless() || m_age <= m_settings->duration;
    return m_track->steps().empty() && m_askedFor == 0.0 && !(hasMore && isOn());
}

void Emitter::clear()
{
    m_askedFor = 0.0;
    m_track->clear();
}

void Emitter::step(float seconds)
{
    EmitterPose from = m_pose;
    if (m_object)
        m_pose = EmitterPose::of(m_object.world().worldMatrix(m_object.slot()));
    if (m_settings->space == Particles::Space::World
        && glm::distance(from.position(), m_pose.position()) > longestStride)
        from = m_pose;

    const double start = m_clock;
    const Births births = passTime(seconds);
    const auto counted = [](double count) {
        return static_cast<std::uint32_t>(std::min(count, Particles::mostParticles + 1.0));
    };
    m_hasOverflowed |= !m_track->add({.settings = m_settings,
                                      .from = from,
                                      .to = m_pose,
                                      .start = start,
                                      .seconds = seconds,
                                      .burst = counted(births.burst),
                                      .streamed = counted(births.streamed),
                                      .firstBirth = static_cast<float>(births.first),
                                      .birthGap = births.streamed > 1.0 ? 1.0f / m_settings->rate : 0.0f});
}

Emitter::Births Emitter::passTime(double seconds)
{
    m_clock += seconds;
    Births births{.burst = std::exchange(m_askedFor, 0.0)};
    if (!isOn()) {
        restart();
        return births;
    }
    const Particles& settings = *m_settings;
    const double before = std::exchange(m_age, m_age + seconds);
    births.burst += settings.burst * (burstsBefore(settings, m_age) - burstsBefore(settings, before));

    const double streaming = settings.duration > 0.0f ? std::clamp(settings.duration - before, 0.0, seconds) : seconds;
    const double due = m_owed + settings.rate * streaming;
    births.streamed = std::floor(due);
    if (births.streamed > 0.0)
        births.first = (1.0 - m_owed) / settings.rate;
    m_owed = due - births.streamed;
    return births;
}

void Emitter::fastForward(double ticks)
{
    const double remembered = std::ceil(m_settings->lifetime * ticksPerSecond) + 2;
    if (ticks > remembered) {
        const Births births = passTime((ticks - remembered) * tickSeconds);
        // Only the low bits of a particle's number matter.
        m_track->skip(static_cast<std::uint64_t>(std::fmod(births.burst + births.streamed, 0x1p32)));
    }
    for (auto left = static_cast<int>(std::min(ticks, remembered)); left > 0; --left)
        step(tickSeconds);
}

void Emitter::prewarm()
{
    if (m_settings->prewarm)
        fastForward(std::ceil(m_settings->lifetime * ticksPerSecond));
}

} // namespace kiln::particles
