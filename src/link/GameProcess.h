#pragma once

#include "core/base/Diagnostics.h"
#include "core/draw/ProgramCatalog.h"
#include "core/scene/Edit.h"
#include "link/EditorWindow.h"

#include <QObject>

#include <memory>

class QJsonObject;
class QLocalServer;
class QProcess;
class QTimer;

namespace kiln {

class Channel;
class Document;
struct Packet;
struct PlayOrder;
struct PropertyEvent;

/// The editor's end of the live link: starts `kiln play` in a process of its own, and talks to it over a local
/// socket that only this user can open. No call blocks, and nothing that the game does can harm the caller.
class GameProcess : public QObject {
    Q_OBJECT

public:
    enum class State { Stopped, Starting, Running, Paused };
    Q_ENUM(State)

    explicit GameProcess(QObject* parent = nullptr);
    /// Ends the game.
    ~GameProcess() override;

    State state() const { return m_state; }

    /// Plays the document's scene as it is now, unsaved edits included. Does nothing unless stopped.
    void start(const Document& document, const EditorWindow& editor = {});
    /// `options` are further ones for `kiln play`.
    void start(const PlayOrder& order, const QStringList& options);
    void setPaused(bool paused);
    /// Pauses, and runs one tick.
    void step();
    /// Asks the game to quit, and kills it if it does not.
    void stop();

    /// Applies an edit to the running game at once, paused or not.
    void send(const Edit& edit);
    void send(const PropertyEvent& event);

    /// Has valuesChanged() report on this object from now on; with an empty id, on the game-wide properties.
    void watch(ObjectId object);

    /// Has visibilityMeasured() say why the game does or does not show the object.
    void askVisibility(ObjectId object);

    /// Asks the game's debugger; see EditorControl. `answered` is called later, unless the game or `context` goes
    /// first.
    void ask(const QJsonObject& request, QObject* context = nullptr,
             std::function<void(const QJsonObject&)> answered = {});

    // The game's ProgramCatalog. The answers come as signals.
    void listPrograms();
    void describeProgram(int id);
    void pinProgram(const std::string& name, bool pinned);

signals:
    void stateChanged(kiln::GameProcess::State state);
    /// About 20 times a second while the game runs, and after each step.
    void ticked(quint64 tick);
    /// The watched object's running fields and properties, as by Object::snapshot(), whenever they differ.
    /// Empty once the game has ended the object. Values from before the last send() are never reported.
    void valuesChanged(kiln::ObjectId object, const kiln::Record& values);
    /// `findings` is for findingsFromJson().
    void visibilityMeasured(kiln::ObjectId object, const std::string& findings);
    /// The game's faults and output, and a crash of the game itself.
    void reported(const kiln::Diagnostic& diagnostic);
    /// See Diagnostics::withdraw().
    void withdrawn(const kiln::Diagnostic& diagnostic);
    void programsListed(const std::vector<kiln::ProgramInfo>& programs);
    void programDescribed(int id, const kiln::ProgramDetails& details);

    // What the game has been told, for those that follow it.
    void stepSent();
    void stopSent();
    /// Before this game gets it, so that its guests have an object before it can tell them of it.
    void sendingEdit(const kiln::Edit& edit);

    // What a key in its window asks of all, if it is one of several.
    void pauseWanted(bool paused);
    void stepWanted();
    void stopWanted();

private:
    void accept();
    void post(const Packet& packet);
    void receiveAll();
    void receive(const Packet& packet);
    void forwardOutput();
    void finish();
    void fail(const std::string& why);
    void reset();
    void setState(State state);

    State m_state = State::Stopped;
    QLocalServer* m_server;
    QProcess* m_process;
    QTimer* m_killTimer;
    std::unique_ptr<Channel> m_channel;
    std::vector<Packet> m_unsent;                                           ///< Until the game connects.
    std::map<quint64, std::function<void(const QJsonObject&)>> m_questions; ///< Those that wait for their answers.
    quint64 m_lastQuestion = 0;
    ObjectId m_watched;
    quint64 m_requests = 0; ///< Edits and watches sent.
    bool m_stopping = false;
    bool m_heardError = false; ///< A game that then gives up has said why.
};

} // namespace kiln
