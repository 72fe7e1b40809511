#pragma once

#include "game/particles/Emitter.h"

#include <map>

namespace kiln::particles {

/// A service of the World: the emitters of a scene that is shown and not run. At any time they are as a game in which
/// nothing moved would have them, so an edit shows in every particle at once.
class Preview {
public:
    struct Shown {
        Emitter emitter;
        double ticks = 0.0; ///< Since it started.
        bool isAuditioned = false;
    };

    explicit Preview(World& world) : m_world(&world) {}

    /// For an editor: effects that end are played again and again, and the `auditioned` objects emit even if they
    /// are waiting for a brick.
    void rehearse(std::span<const Slot> auditioned);

    /// Returns the seconds by which the emitters are then ahead of that time, which is less than a tick.
    float showAt(float seconds);
    const std::map<Slot, Shown>& all() const { return m_all; }

private:
    bool isAuditioned(Slot slot) const;
    bool followEdits();
    Shown start(Slot slot) const;
    double replayTicks() const;

    World* m_world;
    std::map<Slot, Shown> m_all;
    std::vector<Slot> m_auditioned;
    ChangeSet::Reader m_reader;
    double m_ticks = 0.0;
    double m_replayStart = 0.0; ///< Effects that end share one round, so that the parts of an explosion keep together.
    bool m_isRehearsing = false;
    bool m_isBetweenRounds = true;
};

} // namespace kiln::particles
