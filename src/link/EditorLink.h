#pragma once

#include "core/project/ProjectFiles.h"
#include "core/scene/ObjectId.h"
#include "link/EditorWindow.h"
#include "link/Packet.h"

#include <QObject>

#include <deque>
#include <memory>

namespace kiln {

class Channel;
class Game;
class ProgramCatalog;
struct Diagnostic;

/// The game's end of the live link. GameProcess is the other.
class EditorLink : public QObject {
    Q_OBJECT

public:
    /// What the editor wants played.
    struct Request {
        ProjectFiles files; ///< With the unsaved edits laid over them.
        std::string scene;
        EditorWindow editor;
        PlaySeat seat;
    };

    EditorLink();
    /// Waits until the last reports have gone out.
    ~EditorLink() override;

    /// Blocks until the editor has said what to play.
    Result<Request> connectTo(const std::string& socketName);

    /// Applies the edits that have arrived so far, without the event loop and also before attach(). All else waits.
    void catchUp(Game& game);

    /// Answers a request of the debugger's. Both are JSON.
    using Debug = std::function<std::string(const std::string& request)>;

    /// From now on, applies the editor's edits to the game and reports on it. Both must last until the event loop ends
    /// or this is called again.
    void attach(Game& game, ProgramCatalog& programs, const Debug& debug);

    void report(const Diagnostic& diagnostic);
    void withdraw(const Diagnostic& diagnostic);
    /// Tells the editor, whichever end asked for it.
    void setPaused(bool paused);

    // Have the editor do this to all the windows that it has opened for the game.
    void askToPause(bool paused);
    void askToStep();
    void askToStop();

    /// Answers visibilityAsked().
    void sendVisibility(ObjectId object, const std::string& findings);

signals:
    void visibilityAsked(kiln::ObjectId object);
    void pauseRequested(bool paused);
    void stepRequested();
    /// Also when the editor has gone.
    void stopRequested();
    void aboutToEdit();
    void edited();

private:
    void receiveAll();
    void noteCut();
    std::optional<Packet> takeNext();
    void receive(const Packet& packet);
    void applyChange(const Packet& packet, Game& game);
    void countRequest();
    void sendProgress();

    std::unique_ptr<Channel> m_channel;
    std::deque<Packet> m_waiting; ///< Taken from the channel, and not yet acted on.
    Game* m_game = nullptr;
    ProgramCatalog* m_programs = nullptr;
    Debug m_debug;
    bool m_paused = false;
    bool m_isCut = false;
    ObjectId m_watched;
    quint64 m_requests = 0;
    std::string m_sentValues;
    std::optional<std::pair<bool, quint64>> m_sentStatus;
};

} // namespace kiln
