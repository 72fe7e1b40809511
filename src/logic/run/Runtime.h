#pragma once

#include "logic/run/Agenda.h"
#include "logic/run/Events.h"
#include "logic/run/ObjectIndex.h"
#include "logic/run/Roster.h"

namespace kiln::logic {

/// What all the logic of one World shares.
class Runtime {
public:
    explicit Runtime(World& world) : world(world), objects(world), events(world, objects, roster) {}
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    /// Every sensor that was woken, then every controller that was triggered, then every actuator that is awake.
    void tick(const Tick& tick);

    World& world;
    ObjectIndex objects;
    Roster roster;
    Events events;
    Agenda agenda;
};

} // namespace kiln::logic
