#pragma once

#include "core/world/Tick.h"
#include "game/SceneContext.h"
#include "game/draw/Stage.h"
#include "game/scenes/Understudies.h"

namespace kiln {

class Spawner;

/// A Stage with the systems that make it tick. All that it is made from must outlive it.
class RunningScene {
public:
    /// Longer steps than this would have physics miss too much.
    static constexpr double maxTimeScale = 10.0;

    /// `scene`, if given, runs in place of the document's own.
    RunningScene(Document& document, AssetCache& assets, Diagnostics& diagnostics, const GameOptions& options,
                 Object globals, const Scene* scene = nullptr);

    Stage& stage() { return m_stage; }
    const std::string& file() const { return m_context.instance.scene().file; }

    /// The first object so named, but another player's only if there is no other. It costs little if there is none.
    Object findByName(const std::string& name);
    StringList objectNames();
    /// Whether an object of this name is in the scene's file, or may come from another.
    bool mayHave(const std::string& name);

    /// See System::refresh().
    void refresh();
    /// Runs every phase, unless it is suspended. It puts its own count and time in place of those of `gameTick`.
    void tick(const Tick& gameTick);
    /// The scene's time `blend` of the way through the last tick.
    float seconds(float blend = 1.0f) const { return static_cast<float>(m_time - m_lastStep * (1.0 - blend)); }

    double time() const { return m_time; }
    void setTime(double seconds)
    {
        m_time = seconds;
        m_lastStep = 0.0f;
    }

    /// See System::save() and System::restore().
    Record save(Object object) const;
    void restore(Object object, const Record& record);

    bool isSuspended() const { return m_isSuspended; }
    void setSuspended(bool suspended);
    /// See Game::setPaused().
    void setPaused(bool paused);
    float timeScale() const { return m_timeScale; }
    void setTimeScale(float scale) { m_timeScale = scale; }

private:
    void addAndRemoveObjects(const Tick& tick);

    Stage m_stage;
    SceneContext m_context;
    Understudies m_understudies;
    Spawner* m_spawner;
    std::vector<std::pair<Phase, std::unique_ptr<System>>> m_systems;
    System* m_logic;

    std::uint64_t m_ticks = 0;
    double m_time = 0.0;
    float m_lastStep = 0.0f;
    float m_timeScale = 1.0f;
    bool m_isSuspended = false;
};

} // namespace kiln
