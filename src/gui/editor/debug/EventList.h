#pragma once

#include <QJsonArray>
#include <QJsonObject>
#include <QTreeWidget>

namespace kiln {

class DebugSession;

/// Lines of the debugger, as a tick, an object and a text. A double click leads to a line's brick.
class EventList : public QTreeWidget {
    Q_OBJECT

public:
    EventList(DebugSession& session, const QString& title, const QString& emptyText);

    /// One that shows the session's answers.
    static EventList* forAnswers(DebugSession& session);

    void setLines(const QJsonArray& lines);
    static QJsonObject dataOf(const QTreeWidgetItem& item) { return item.data(0, Qt::UserRole).toJsonObject(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();

    QJsonArray m_lines;
};

} // namespace kiln
