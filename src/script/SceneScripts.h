#pragma once

#include "logic/run/Runtime.h"
#include "script/Modules.h"
#include "script/ThreadedCalls.h"
#include "script/calls/Deeds.h"
#include "script/calls/Handles.h"

namespace kiln::script {

/// A controller that names a function.
struct Mention {
    FunctionName name;
    const logic::Program* program = nullptr; ///< Not for play, where an edit may free it.
    std::size_t site = 0;
};

/// A service of a scene's World: all that its modules work with.
class SceneScripts {
public:
    explicit SceneScripts(World& world) : world(world), runtime(world.service<logic::Runtime::Link>().runtime) {}

    Modules& modules() const { return runtime->globals.world().service<Modules>(); }

    World& world;
    logic::Runtime* runtime;
    std::vector<Mention> mentions;
    std::set<std::string> oldScripts; ///< The files that Bge controllers run.
    bool tellsBge = false;            ///< Whether the package `bge` hears of the end of each tick's logic.
    Handles handles{*this};
    Deeds deeds;
    ThreadedCalls threads{*this};
};

} // namespace kiln::script
