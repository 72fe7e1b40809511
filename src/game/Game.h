#pragma once

#include "core/input/Input.h"
#include "core/input/InputEvent.h"
#include "game/RunningScene.h"

namespace kiln {

/// One running scene. It knows no clock, window or device: the same events on the same ticks, with the same seed,
/// give the same game wherever it runs.
class Game {
public:
    /// The importer and the diagnostics must outlive the game.
    Game(Document document, Importer& importer, Diagnostics& diagnostics, GameOptions options);

    /// Input for the next tick. An Edit shows at once, so that a paused game can be tuned.
    void post(const InputEvent& event);

    void tick();

    std::uint64_t ticks() const { return m_ticks; }
    /// The game's time `blend` of the way through the last tick.
    float seconds(float blend = 1.0f) const;

    /// From now on, keeps what is posted.
    void startRecording() { m_isRecording = true; }
    const std::vector<TimedEvent>& recording() const { return m_recording; }

    const Document& document() const { return m_document; }
    Stage& stage() { return m_main.stage(); }
    World& world() { return stage().world(); }
    /// The object that holds the game-wide properties, in a World of its own.
    Object globals() const { return m_globals; }
    const GameOptions& options() const { return m_options; }
    Diagnostics& diagnostics() { return *m_diagnostics; }

private:
    void applyEdit(const Edit& edit);

    Diagnostics* m_diagnostics;
    Document m_document;
    AssetCache m_assets;
    GameOptions m_options;
    World m_gameWorld;
    Object m_globals = m_gameWorld.create("game");
    RunningScene m_main;

    std::uint64_t m_ticks = 0;
    std::mt19937_64 m_random;
    Input m_input;
    std::vector<Message> m_inbox;
    std::vector<Message> m_outbox;
    bool m_isRecording = false;
    std::vector<TimedEvent> m_recording;
};

} // namespace kiln
