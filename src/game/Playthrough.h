#pragma once

#include "game/Game.h"
#include "game/PlayOptions.h"
#include "game/StateReport.h"
#include "game/saves/Preferences.h"

namespace kiln {

struct Project;

namespace logic {
class Trace;
}

/// One run of `kiln play`, with or without a window: a Game, the input file that drives it, and the files it leaves.
class Playthrough {
public:
    /// Fails if the scene or the input file has errors. Assets are not loaded yet.
    static Result<std::unique_ptr<Playthrough>> start(const Project& project, const PlayOptions& options,
                                                      Importer& importer, Diagnostics& diagnostics);

    Playthrough(Document document, const ProjectSettings& settings, PlayOptions options, std::vector<TimedEvent> script,
                Importer& importer, Diagnostics& diagnostics);

    Game& game() { return m_game; }
    const PlayOptions& options() const { return m_options; }
    Preferences& preferences() { return *m_preferences; }

    /// The input file's events for the next tick. Each is given once.
    std::span<const TimedEvent> takeDueEvents();
    /// Whether the input file holds what a HUD did, which a running HUD must then not do again.
    bool replaysHud() const;
    /// Whether the input file was recorded, so that the game must get all of it that is not marked for the HUD.
    bool replaysRecording() const { return m_replaysRecording; }

    /// If the project's FileWatch has seen a change, has every running scene take up its new looks and code, and
    /// returns true. Call it between ticks; it costs nothing otherwise.
    bool pickUpSavedFiles();

    /// Whether the ticks asked for have run, the game has quit, or the process was asked to end.
    bool isOver() const;
    /// For a run with no window: waits until the next tick is due, if the game is shared.
    void keepRealTime();
    /// Has SIGINT and SIGTERM end the run in good order, so that its files are written. A second one ends it at once.
    static void endOnInterrupt();

    /// Writes the state, the recording and the profile, as far as they were asked for.
    Result<> finish(const std::optional<FrameStats>& stats);

private:
    void pickUpLogicSets();

    PlayOptions m_options;
    Game m_game;
    std::shared_ptr<logic::Trace> m_trace;
    std::vector<TimedEvent> m_script;
    std::size_t m_nextEvent = 0;
    bool m_replaysRecording = false;
    std::chrono::steady_clock::time_point m_nextTick;
    std::optional<Preferences> m_preferences; ///< Made once the recording has begun.
};

} // namespace kiln
