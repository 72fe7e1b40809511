#pragma once

#include "game/particles/Emitter.h"

#include <list>

namespace kiln::particles {

/// A service of the World: the emitters of a running scene, with those whose object has ended before their particles.
class Emitters {
public:
    explicit Emitters(World& world) : m_world(&world) {}

    /// Whether a game ticks them. A scene that is only shown has a Preview instead.
    bool isRunning() const { return m_isRunning; }
    void setRunning() { m_isRunning = true; }

    /// Catches up with components that were added, written or removed.
    void follow();
    /// Null if the object has no Particles.
    Emitter* of(Object object);
    /// Starts it again, and moves it on to `age`.
    void resume(Object object, double age);

    void step(float seconds);
    /// Forgets those with no object, particles and all.
    void dropDetached();

    const std::list<Emitter>& all() const { return m_all; }
    /// The seconds by which a picture that is `blend` of the way through the last tick is behind their last step.
    float lagAt(float blend) const { return (1.0f - blend) * m_lastTick - m_unspent; }

private:
    void dropIf(bool (*isDone)(const Emitter&));

    World* m_world;
    std::list<Emitter> m_all;
    std::unordered_map<Slot, Emitter*> m_bySlot; ///< The latest that each slot has had.
    ChangeSet::Reader m_reader;
    float m_lastTick = 0.0f;
    float m_unspent = 0.0f; ///< Seconds that have passed, and are in no step yet.
    bool m_isRunning = false;
};

} // namespace kiln::particles
