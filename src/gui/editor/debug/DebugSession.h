#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QObject>

namespace kiln {

class GameProcess;
class Workspace;

/// The editor's side of the debugger: what the game last said of the active object, and the breakpoints.
/// See Debugger::ask() for the JSON. A `row` is one of the state's "rows": a brick or a property.
class DebugSession : public QObject {
    Q_OBJECT

public:
    DebugSession(Workspace& workspace, GameProcess& game, QObject* parent);

    GameProcess& game() const { return *m_game; }
    /// Empty while no game runs.
    const QJsonObject& state() const { return m_state; }
    /// Whether it is positive, or has fired so lately that it should still show.
    bool isLit(const QJsonObject& row) const;

    /// They last from one game to the next, until another scene is opened.
    bool stopsAt(const QJsonObject& row) const { return m_stops.contains(stopFor(row)); }
    void setStop(const QJsonObject& row, bool stops);
    int stopCount() const { return m_stops.size(); }
    void clearStops();

    /// Of the timeline. With a tick of -1, it ends at the present.
    void showUntil(qint64 tick);
    void showOnlyObject(bool only);

    void setSpeed(double factor);
    void rewind(qint64 tick);

    /// `what` is a row or a line of the timeline. answered() follows.
    void askWhy(QJsonObject what);

signals:
    void stateChanged();
    void answered(const QJsonArray& lines);
    /// The game has paused at a breakpoint.
    void stopped();
    /// The user wants to see what has "object", "file" and "line".
    void placeRequested(const QJsonObject& place);

private:
    QJsonObject stopFor(const QJsonObject& row) const;
    void sendSettings();
    void refresh();

    Workspace* m_workspace;
    GameProcess* m_game;
    QJsonObject m_state;
    QJsonArray m_stops;
    double m_speed = 1.0;
    qint64 m_until = -1;
    bool m_onlyObject = false;
    bool m_isAsking = false;
    bool m_isOutdated = false;
};

} // namespace kiln
