#pragma once

#include "gui/editor/play/ChangeSummary.h"
#include "link/GuestProcesses.h"

namespace kiln {

class Workspace;

/// Plays the workspace's scene. Meanwhile the workspace edits a scratch copy, and each edit also goes to the game.
/// When the game ends, the user's scene is back as it was, and the edits wait to be kept or discarded.
class PlaySession : public QObject {
    Q_OBJECT

public:
    explicit PlaySession(Workspace& workspace, QObject* parent = nullptr);
    ~PlaySession() override;

    /// For its state and ticks, and to pause, step and stop it.
    GameProcess& game() { return m_game; }
    bool isPlaying() const { return m_game.state() != GameProcess::State::Stopped; }
    /// With more than one player, game() is the host.
    void play(const EditorWindow& editor = {}, int players = 1);
    GuestProcesses& guests() { return m_guests; }

    /// What the game says of an object. Null unless it is the active one and the game has reported on it.
    /// While nothing is selected, the empty id has the game-wide properties.
    const Record* runningValues(ObjectId object) const;
    /// Whether the game has ended the active object.
    bool hasEnded(ObjectId object) const { return object == m_watched && m_running && m_running->entries().empty(); }
    /// Changes a value in the game alone.
    void setRunningValue(const SetField& edit);

    /// The same for Workspace::spawned(), which no Edit can name.
    void setSpawnedValue(ObjectId object, FieldKey key, const Value& value);

    /// As Workspace::apply(), but the game gets `running` in place of the edit to that field.
    void apply(const QString& label, const Edits& edits, SetField running);

    /// Whether this play or the last has changes that are neither kept nor discarded.
    bool hasChanges() const;
    /// Whether it has, and is over.
    bool offersChanges() const { return !m_linked && hasChanges(); }
    /// Empty unless it offers changes. All are kept unless the user says otherwise.
    const std::vector<PlayChange>& offer() const { return m_offer; }
    void setKept(std::size_t index, bool isKept) { m_offer.at(index).isKept = isKept; }
    /// What keeping them would do, as plain text.
    QString offerSummary() const;
    /// Ends the game, and applies them to the user's scene as one undo step. If they no longer fit, they stay offered.
    void keepChanges();
    /// Ends the game too.
    void discardChanges();

signals:
    void runningValuesChanged();
    void offerChanged();

private:
    void forward(const Edit& edit);
    void untickOverwritten(const Edit& edit);
    void sendHeldLogic();
    void watchActiveObject();
    void receiveValues(ObjectId object, const Record& values);
    void followState(GameProcess::State state);
    void followReplacement();
    void unlink();
    void forgetChanges();

    Workspace* m_workspace;
    GameProcess m_game;
    GuestProcesses m_guests{m_game};
    bool m_linked = false; ///< The workspace's scratch copy is the one being played.
    ObjectId m_watched;
    std::optional<Record> m_running;
    std::optional<SetField> m_substitute; ///< Only within apply().
    Edits m_changes;                      ///< In order, undoing included: together they turn the scene into the copy.
    std::vector<PlayChange> m_offer;
    std::optional<Edit> m_heldLogic; ///< Logic restarts with each edit, so typing reaches the game when it rests.
    QTimer* m_typingTimer;
};

} // namespace kiln
