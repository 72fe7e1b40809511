#include "render/particles/Swarm.h"

#include "core/base/Profiler.h"
#include "core/particles/ParticleTrack.h"
#include "core/particles/Particles.h"
#include "render/particles/ParticleBlocks.h"
#include "render/particles/ParticlePrograms.h"

namespace kiln {
namespace {

constexpr GLsizeiptr particleBytes = sizeof(GpuParticle);
/// Particles times steps. To catch up with more, steps are joined, which changes only fields and bounces.
constexpr std::size_t mostExactWork = 30'000'000;

} // namespace

Swarm::Side::Side(Gl& gl) : buffer(gl), layout(gl)
{
    gl.glBindVertexArray(layout.id());
    gl.glBindBuffer(GL_ARRAY_BUFFER, buffer.id());
    gl.glEnableVertexAttribArray(0);
    gl.glEnableVertexAttribArray(1);
    gl.glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, particleBytes, nullptr);
    gl.glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, particleBytes,
                             reinterpret_cast<const void*>(offsetof(GpuParticle, velocity)));
}

Swarm::Swarm(Gl& gl, std::shared_ptr<const ParticleTrack> track)
    : m_gl(&gl)
    , m_track(std::move(track))
    , m_current(gl)
    , m_previous(gl)
    , m_noInputs(gl)
{}

int Swarm::catchUp(ParticlePrograms& programs)
{
    const std::size_t steps = m_track->steps().size();
    const std::size_t done = std::max(m_stepsDone, m_track->firstStep()) - m_track->firstStep();
    const std::size_t joined = 1 + (steps - done) * m_track->count() / mostExactWork;
    int drawCalls = 0;
    m_gl->glEnable(GL_RASTERIZER_DISCARD);
    for (std::size_t first = done; first < steps; first += joined)
        drawCalls += stride(programs, first, std::min(first + joined, steps) - 1);
    m_gl->glDisable(GL_RASTERIZER_DISCARD);
    m_gl->glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
    m_stepsDone = m_track->firstStep() + steps;
    return drawCalls;
}

int Swarm::stride(ParticlePrograms& programs, std::size_t first, std::size_t last)
{
    using Job = ParticlePrograms::Job;
    const ParticleTrack::Steps& steps = m_track->steps();
    const std::uint64_t oldest = steps.front().firstSerial;
    const auto expired = static_cast<std::uint32_t>(std::min<std::uint64_t>(oldest - m_firstSerial, m_count));
    const std::uint32_t survivors = m_count - expired;

    std::swap(m_current, m_previous);
    m_firstSerial = oldest;
    m_count = 0;
    if (const std::uint32_t needed = m_track->count(); needed > m_current.capacity) {
        m_current.capacity = needed + needed / 4;
        m_gl->glBindBuffer(GL_ARRAY_BUFFER, m_current.buffer.id());
        m_gl->glBufferData(GL_ARRAY_BUFFER, m_current.capacity * particleBytes, nullptr, GL_DYNAMIC_COPY);
    }

    int drawCalls = 0;
    if (survivors > 0 && programs.use(steps[first].settings->hasFields() ? Job::AdvanceInFields : Job::Advance)) {
        programs.send(StepBlock::of(steps[first], steps[last], m_track->seed()));
        m_gl->glBindVertexArray(m_previous.layout.id());
        capture(expired, survivors);
        ++drawCalls;
    }
    for (std::size_t step = first; step <= last; ++step) {
        if (steps[step].born() == 0 || !programs.use(Job::Spawn))
            continue;
        programs.send(StepBlock::of(steps[step], steps[last], m_track->seed()));
        m_gl->glBindVertexArray(m_noInputs.id());
        capture(0, steps[step].born());
        ++drawCalls;
    }
    return drawCalls;
}

void Swarm::capture(std::uint32_t first, std::uint32_t count)
{
    const ProfileZone zone("Particles in the driver");
    m_gl->glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, m_current.buffer.id(), m_count * particleBytes,
                            count * particleBytes);
    m_gl->glBeginTransformFeedback(GL_POINTS);
    m_gl->glDrawArrays(GL_POINTS, static_cast<GLint>(first), static_cast<GLsizei>(count));
    m_gl->glEndTransformFeedback();
    m_count += count;
}

void Swarm::draw() const
{
    const ProfileZone zone("Particles in the driver");
    m_gl->glBindVertexArray(m_current.layout.id());
    m_gl->glDrawArrays(GL_POINTS, 0, static_cast<GLsizei>(m_count));
}

void Swarm::read(std::vector<GpuParticle>& particles) const
{
    std::vector<GpuParticle> all(m_count);
    m_gl->glBindBuffer(GL_ARRAY_BUFFER, m_current.buffer.id());
    m_gl->glGetBufferSubData(GL_ARRAY_BUFFER, 0, m_count * particleBytes, all.data());
    std::ranges::copy_if(all, std::back_inserter(particles),
                         [](const GpuParticle& particle) { return particle.age < particle.lifetime; });
}

} // namespace kiln
