#pragma once

#include "core/world/Tick.h"
#include "game/SceneContext.h"
#include "game/draw/Stage.h"

namespace kiln {

class LogicSystem;

/// A Stage with the systems that make it tick. All that it is made from must outlive it.
class RunningScene {
public:
    RunningScene(Document& document, AssetCache& assets, Diagnostics& diagnostics, const GameOptions& options,
                 Object globals);

    Stage& stage() { return m_stage; }
    LogicSystem& logic() { return *m_logic; }

    /// See System::refresh().
    void refresh();

    /// Runs every phase. The scene puts its own count and time in place of those of `gameTick`.
    void tick(const Tick& gameTick);

private:
    Stage m_stage;
    SceneContext m_context;
    std::vector<std::pair<Phase, std::unique_ptr<System>>> m_systems;
    LogicSystem* m_logic;
    std::uint64_t m_ticks = 0;
    double m_time = 0.0;
};

} // namespace kiln
