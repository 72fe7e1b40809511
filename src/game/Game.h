#pragma once

#include "core/input/Input.h"
#include "core/input/InputEvent.h"
#include "game/Network.h"
#include "game/scenes/SceneStack.h"

namespace kiln {

/// The running scenes, with their input and messages. It knows no clock, window or device: the same events on the same
/// ticks, with the same seed, give the same game wherever it runs. That ends once its Network shares it.
class Game {
public:
    /// The importer and the diagnostics must outlive the game.
    Game(Document document, Importer& importer, Diagnostics& diagnostics, GameOptions options);

    /// Input for the next tick. An Edit shows at once, so that a paused game can be tuned.
    void post(const InputEvent& event);

    /// For a recording: notes an event that an interface has taken.
    void noteTaken(const InputEvent& event);

    void tick();

    /// Whether a menu has paused it. Ticks then go on being counted, and change no scene.
    bool isHeld() const { return m_isHeld; }
    /// The messages that the last tick delivered. While the game is held, those that wait for it to go on.
    std::span<const Message> news() const { return m_news; }

    std::uint64_t ticks() const { return m_ticks; }
    bool hasQuit() const { return m_scenes.hasQuit(); }
    /// Tells of a pause in the ticks that is no part of the game, so that its sound stops too.
    void setPaused(bool paused);

    /// From now on, keeps what is posted.
    void startRecording() { m_isRecording = true; }
    const std::vector<TimedEvent>& recording() const { return m_recording; }

    const Document& document() const { return m_document; }
    SceneStack& scenes() { return m_scenes; }
    /// Those of the main scene. They stay the same objects when it changes.
    Stage& stage() { return m_scenes.main().stage(); }
    World& world() { return stage().world(); }
    /// The object that holds the game-wide properties, in a World of its own.
    Object globals() const { return m_globals; }
    /// Null in a program that is built without it.
    Network* network() const { return m_network.get(); }
    bool isShared() const { return m_network && m_network->isShared(); }
    const GameOptions& options() const { return m_options; }
    Diagnostics& diagnostics() { return *m_diagnostics; }

private:
    void setProperty(const PropertyEvent& event);
    void applyEdit(const Edit& edit);
    void obey(const CommandEvent& command);
    void bind(const Action& action);
    void tellOfPause();
    void hearNetwork();

    Diagnostics* m_diagnostics;
    Document m_document;
    AssetCache m_assets;
    GameOptions m_options;
    World m_gameWorld;
    Object m_globals = m_gameWorld.create("game");
    SceneStack m_scenes;

    std::uint64_t m_ticks = 0;
    std::mt19937_64 m_random;
    Input m_input;
    std::vector<Message> m_inbox;
    std::vector<Message> m_outbox;
    std::span<const Message> m_news;
    std::vector<Message> m_heldMail; ///< What has been news while the game is held.
    std::optional<CommandEvent> m_afterLeaving;
    bool m_isHeld = false;
    bool m_isPaused = false;
    bool m_isRecording = false;
    std::vector<TimedEvent> m_recording;
    std::unique_ptr<Network> m_network; ///< Last, since it listens to the scenes.
};

} // namespace kiln
