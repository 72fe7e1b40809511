#include "game/particles/ParticlesActuator.h"

#include "core/base/Text.h"
#include "core/world/Audience.h"
#include "game/particles/Emitters.h"

namespace kiln::particles {

void ParticlesActuator::describe(TypeBuilder<ParticlesActuator>& type)
{
    type.name("Particles").doc("Controls its target's [particles](particles.md).");
    type.choice("mode", &ParticlesActuator::m_mode, {"start", "stop", "burst", "clear"})
        .doc("`start` emits from the beginning, `stop` lets the live ones finish and `clear` removes them.");
    type.field("count", &ParticlesActuator::m_count)
        .min(0)
        .when("mode", {"burst"})
        .doc("If not given, the emitter's own `burst`, or else its `rate`.");
    type.field("children", &ParticlesActuator::m_children).doc("Does the same to every emitter below it.");
}

void ParticlesActuator::link(logic::Linker& linker)
{
    m_emitters = &linker.world().service<Emitters>();
    m_hasCount = linker.has("count");
    if (m_hasCount && !linker.has("mode"))
        m_mode = Order::Burst;
    else if (m_hasCount && m_mode != Order::Burst)
        linker.fail("count", "only the mode 'burst' takes a 'count:'");
}

void ParticlesActuator::act(logic::BrickCall& call, const logic::Subject& subject) const
{
    const int count = m_hasCount ? m_count(call, subject) : -1;
    if (call.failed())
        return;
    World& world = subject.target.world();
    const Slot root = subject.target.slot();
    bool foundAny = false;
    for (Slot slot = root; slot != noSlot; slot = m_children ? world.next(slot, root) : noSlot) {
        if (const Object object = world.at(slot); m_emitters->of(object)) {
            Audience::tell(subject.owner,
                           {Effect::Kind::Particles, {static_cast<int>(m_mode), count, 0, 0}, {}, object});
            give(m_mode, object, count);
            foundAny = true;
        }
    }
    if (!foundAny) {
        const Object target = subject.target;
        call.fail(concat('\'', target.label(), "' has no Particles"));
    }
}

} // namespace kiln::particles
