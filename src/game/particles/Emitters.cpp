#include "game/particles/Emitters.h"

#include "core/particles/Particles.h"
#include "core/world/Tick.h"

namespace kiln::particles {
namespace {

/// In very slow motion, ticks are joined into steps of this many seconds, so that a track stays short.
constexpr float shortestStep = 0.0005f;

} // namespace

void Emitters::follow()
{
    const Column<Particles>& column = m_world->column<Particles>();
    column.changes().drain(m_reader, [&](Slot slot) {
        if (!column.has(slot))
            return;
        Emitter*& emitter = m_bySlot[slot];
        if (emitter && emitter->object() == m_world->at(slot))
            return emitter->readSettings();
        emitter = &m_all.emplace_back(m_world->at(slot));
        emitter->prewarm();
    });
}

Emitter* Emitters::of(Object object)
{
    if (!object.find<Particles>())
        return nullptr;
    follow();
    return m_bySlot.at(object.slot());
}

void Emitters::resume(Object object, double age)
{
    if (Emitter* emitter = of(object)) {
        *emitter = Emitter(object);
        emitter->fastForward(std::round(age * ticksPerSecond));
    }
}

void Emitters::step(float seconds)
{
    follow();
    m_lastTick = seconds;
    m_unspent += seconds;
    if (m_unspent < shortestStep)
        return;
    for (Emitter& emitter : m_all)
        emitter.step(m_unspent);
    m_unspent = 0.0f;
    dropIf([](const Emitter& emitter) { return !emitter.isAttached() && emitter.isSpent(); });
}

void Emitters::dropDetached()
{
    dropIf([](const Emitter& emitter) { return !emitter.isAttached(); });
}

void Emitters::dropIf(bool (*isDone)(const Emitter&))
{
    m_all.remove_if([&](const Emitter& emitter) {
        if (!isDone(emitter))
            return false;
        if (const auto found = m_bySlot.find(emitter.object().slot());
            found != m_bySlot.end() && found->second == &emitter)
            m_bySlot.erase(found);
        return true;
    });
}

} // namespace kiln::particles
