#pragma once

#include <QHash>
#include <QJsonObject>
#include <QObject>

namespace kiln {

class BrickPanel;
class DebugSession;

/// Shows the running game on the cards of the Bricks dock, and has a click on one ask why.
class BrickFlow : public QObject {
    Q_OBJECT

public:
    BrickFlow(DebugSession& session, BrickPanel& panel);

private:
    /// By card.
    QHash<QString, QJsonObject> rowsOfCards() const;
    void display();
    QJsonObject selectedRow() const;

    DebugSession* m_session;
    BrickPanel* m_panel;
};

} // namespace kiln
