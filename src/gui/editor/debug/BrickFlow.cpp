#include "gui/editor/debug/BrickFlow.h"

#include "gui/editor/QtText.h"
#include "gui/editor/bricks/BrickCanvasModel.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/bricks/BrickPanel.h"
#include "gui/editor/canvas/Board.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/debug/DebugSession.h"
#include "gui/editor/debug/EventList.h"

namespace kiln {

BrickFlow::BrickFlow(DebugSession& session, BrickPanel& panel) : QObject(&panel), m_session(&session), m_panel(&panel)
{
    EventList* answers = EventList::forAnswers(session);
    answers->setObjectName("cardAnswers");
    panel.addSideTab(answers, tr("Why"));
    connect(&session, &DebugSession::stateChanged, this, &BrickFlow::display);
    for (const auto signal : {&BrickDocument::changed, &BrickDocument::replaced})
        connect(&panel.document(), signal, this, &BrickFlow::display, Qt::QueuedConnection);
    connect(&panel.canvas(), &NodeCanvas::selectionChanged, this, [this, answers] {
        if (const QJsonObject row = selectedRow(); !row.isEmpty()) {
            m_session->askWhy(row);
            m_panel->showSideTab(answers);
        }
    });

    auto* stop = new QAction(tr("Breakpoint"), this);
    stop->setObjectName("breakpoint");
    stop->setShortcut(Qt::Key_F9);
    stop->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    panel.addAction(stop);
    connect(stop, &QAction::triggered, this, [this] {
        if (const QJsonObject row = selectedRow(); !row.isEmpty())
            m_session->setStop(row, !m_session->stopsAt(row));
    });
}

QHash<QString, QJsonObject> BrickFlow::rowsOfCards() const
{
    const BrickDocument& document = m_panel->document();
    const QJsonObject& state = m_session->state();
    if (state["object"].toString() != toQt(document.source().object) || !document.syntaxErrors().empty())
        return {};
    // Both list the bricks of one kind on one line in the order of the text.
    std::map<std::pair<QString, int>, QList<QJsonObject>> byPlace;
    const QJsonArray rows = state["rows"].toArray();
    for (const QJsonValue& row : rows) {
        if (!row["property"].isUndefined())
            byPlace[{"property " + row["property"].toString(), 0}] << row.toObject();
        else if (row["file"].toString() == toQt(document.source().set))
            byPlace[{row["kind"].toString(), row["line"].toInt()}] << row.toObject();
    }
    QHash<QString, QJsonObject> found;
    for (const logic::PieceIndex index : document.graph().inOrder()) {
        const logic::Piece& piece = document.graph().pieces[index];
        const QString kind = piece.kind == logic::PieceKind::Sensor       ? "sensor"
                             : piece.kind == logic::PieceKind::Controller ? "controller"
                                                                          : "actuator";
        QList<QJsonObject>& candidates =
            piece.isBrick() ? byPlace[{kind, piece.line}] : byPlace[{"property " + toQt(piece.name), 0}];
        if (!piece.muted && !candidates.isEmpty())
            found[BrickCards::idOf(piece)] = candidates.takeFirst();
    }
    return found;
}

void BrickFlow::display()
{
    QHash<QString, BrickCanvasModel::Live> live;
    const QHash<QString, QJsonObject> rows = rowsOfCards();
    for (auto each = rows.begin(); each != rows.end(); ++each)
        live[each.key()] = {m_session->isLit(*each), m_session->stopsAt(*each), each->value("value").toString()};
    m_panel->model().setLive(live);
}

QJsonObject BrickFlow::selectedRow() const
{
    const QSet<QString>& selection = m_panel->canvas().board().selection;
    return selection.size() == 1 ? rowsOfCards().value(*selection.begin()) : QJsonObject();
}

} // namespace kiln
