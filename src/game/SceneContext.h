#pragma once

#include "core/project/Project.h"
#include "core/world/World.h"

namespace kiln {

class AssetCache;
class SceneInstance;

/// What a game is started with, beside its first scene.
struct GameOptions {
    std::uint64_t seed = 0;
    ProjectSettings project;
    bool usesDevices = false; ///< Whether there is a player to hear it. It never changes what a tick computes.
    bool drawsColliders = false;
};

/// What the systems of one running scene work with. All of it outlives them.
struct SceneContext {
    SceneInstance& instance;
    World& world;
    AssetCache& assets;
    Diagnostics& diagnostics;
    const GameOptions& options;
    Object globals; ///< Holds the game-wide properties. Its World's services are shared by all running scenes.
};

} // namespace kiln
