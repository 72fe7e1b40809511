#pragma once

#include "logic/run/Agenda.h"
#include "logic/run/Events.h"
#include "logic/run/ObjectIndex.h"
#include "logic/run/Observer.h"
#include "logic/run/Roster.h"
#include "logic/time/Lives.h"
#include "logic/time/Relays.h"
#include "logic/time/Timers.h"
#include "logic/time/Tweens.h"

namespace kiln {
class ProjectFiles;
}

namespace kiln::logic {

/// What all the logic of one World shares.
class Runtime {
public:
    /// More follow-ups than this in one tick are taken to be a loop.
    static constexpr int maxFollowUps = 1000;

    /// A service of the World, through which other systems find its Runtime.
    struct Link {
        explicit Link(World& /*world*/) {}

        Runtime* runtime = nullptr;
    };

    Runtime(World& world, Object globals) : world(world), globals(globals) { world.service<Link>().runtime = this; }
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    /// Every sensor that was woken, then every controller that was triggered, then every actuator that is awake.
    void tick(const Tick& tick);

    /// Runs the three steps again for just the sensors of Events::raiseNow(), until no more are raised.
    void followUp(const Tick& tick);
    bool mayFollowUp() const { return m_followUps < maxFollowUps; }

    World& world;
    Object globals;
    const ProjectFiles* files = nullptr; ///< Null where a text is only checked.
    const Observer::Link& debugging = globals.world().service<Observer::Link>();
    ObjectIndex& objects = world.service<ObjectIndex>();
    Roster roster;
    Events events{world, objects, roster};
    Agenda agenda;
    Lives lives{world, events, roster};
    Relays relays{events};
    Timers timers{world};
    Tweens tweens;
    bool hasFirstRules = false; ///< See Controller::runsFirst().
    bool keepsAllHits = false;  ///< For scripts that may ask any sensor what it found.

private:
    int m_followUps = 0;
};

} // namespace kiln::logic
