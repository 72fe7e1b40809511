#include "gui/editor/debug/EventList.h"

#include "gui/editor/QtText.h"
#include "gui/editor/debug/DebugSession.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/EmptyHint.h"

#include <QHeaderView>

namespace kiln {

EventList::EventList(DebugSession& session, const QString& title, const QString& emptyText)
{
    setHeaderLabels({tr("Tick"), title});
    setRootIsDecorated(false);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(0);
    setColumnWidth(0, 52);
    addEmptyHint(*this, emptyText);
    connect(this, &QTreeWidget::itemActivated, &session,
            [&session](const QTreeWidgetItem* item) { emit session.placeRequested(dataOf(*item)); });
}

EventList* EventList::forAnswers(DebugSession& session)
{
    auto* list = new EventList(
        session, tr("Why"), tr("In play, click a brick, a property or an event to see why it did or did not happen."));
    connect(&session, &DebugSession::answered, list, &EventList::setLines);
    return list;
}

void EventList::setLines(const QJsonArray& lines)
{
    if (std::exchange(m_lines, lines) == lines)
        return;
    const QJsonValue chosen = currentItem() ? dataOf(*currentItem()).value("serial") : QJsonValue();
    clear();
    for (const QJsonValue& line : lines) {
        const bool isEvent = line["kind"].toString() == "event";
        const QString name = line["name"].toString();
        const QString text = (name.isEmpty() ? name : name + ": ") + line["text"].toString();
        const QString mark = name.isEmpty() ? tr("Note:") : tr("Not:");
        auto* item = new QTreeWidgetItem(this, {isEvent ? QString::number(line["tick"].toInt()) : mark, text});
        item->setData(0, Qt::UserRole, line.toObject());
        item->setForeground(0, isEvent ? theme::dimText : theme::warning);
        item->setToolTip(1, plainToolTip(text));
        if (isEvent && line["serial"] == chosen)
            setCurrentItem(item);
    }
    fitRows();
}

void EventList::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    fitRows();
}

/// Qt wraps a cell's text, but does not make its row higher for that.
void EventList::fitRows()
{
    const int width = std::max(40, viewport()->width() - columnWidth(0) - 12);
    for (int row = 0; row < topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = topLevelItem(row);
        item->setSizeHint(
            1, {width, fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, item->text(1)).height() + 8});
    }
}

} // namespace kiln
