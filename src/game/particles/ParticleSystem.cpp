#include "game/particles/ParticleSystem.h"

#include "core/base/Profiler.h"
#include "core/scene/Record.h"
#include "game/SceneContext.h"
#include "game/particles/Emitters.h"

namespace kiln::particles {
namespace {

FieldKey ageKey()
{
    return {"Emitter", "age"};
}

} // namespace

ParticleSystem::ParticleSystem(const SceneContext& context) : m_emitters(context.world.service<Emitters>())
{
    m_emitters.setRunning();
}

void ParticleSystem::refresh()
{
    m_emitters.dropDetached(); // The last scene's smoke does not hang in the next.
    m_emitters.follow();
}

void ParticleSystem::tick(const Tick& tick)
{
    const ProfileZone zone("Emit particles");
    m_emitters.step(tick.seconds);
}

/// What an object's last bricks have set holds for its last particles.
void ParticleSystem::beforeRemoval(const Tick& /*tick*/)
{
    m_emitters.follow();
}

void ParticleSystem::setSuspended(bool /*suspended*/)
{
    m_emitters.step(0.0f);
}

void ParticleSystem::save(const Object& object, Record& record) const
{
    if (const Emitter* emitter = m_emitters.of(object))
        record.add({ageKey(), emitter->age()});
}

void ParticleSystem::restore(const Object& object, const Record& record)
{
    const Value* saved = record.find(ageKey());
    if (const std::optional<double> age = saved ? saved->number() : std::nullopt; age && std::isfinite(*age))
        m_emitters.resume(object, std::max(*age, 0.0));
}

} // namespace kiln::particles
