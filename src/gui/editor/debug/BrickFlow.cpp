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
        const QSet<QString>& selection = m_panel->canvas().board().selection;
        const logic::Piece* piece = selection.size() == 1 ? m_panel->model().pieceOf(*selection.begin()) : nullptr;
        if (!piece || piece->kind == logic::PieceKind::State || m_session->state().isEmpty())
            return;
        if (piece->muted)
            answers->setLines({QJsonObject{{"kind", "muted"}, {"text", tr("it is muted")}}});
        else
            m_session->askWhy(selectedRow()); // With no row, the answer is why its text does not run.
        m_panel->showSideTab(answers);
    });

    auto* stop = new QAction(tr("Breakpoint"), this);
    stop->setObjectName("breakpoint");
    stop->setShortcut(Qt::Key_F9);
    stop->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    panel.addAction(stop);
    connect(stop, &QAction::triggered, this, [this] {
        if (const QJsonObject row = selectedRow(); row.contains("brick") || row.contains("property"))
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
        if (row["file"].toString() != toQt(document.source().set))
            continue;
        byPlace[{row["kind"].toString(), row["line"].toInt()}] << row.toObject();
        const QJsonArray states = row["states"].toArray();
        for (const QJsonValue& name : states)
            byPlace[{"state " + name.toString(), 0}] << QJsonObject{{"on", true}};
    }
    QHash<QString, QJsonObject> found;
    for (const logic::PieceIndex index : document.graph().inOrder()) {
        const logic::Piece& piece = document.graph().pieces[index];
        const QString kind = piece.kind == logic::PieceKind::Sensor       ? "sensor"
                             : piece.kind == logic::PieceKind::Controller ? "controller"
                                                                          : "actuator";
        const QString named = (piece.kind == logic::PieceKind::State ? "state " : "property ") + toQt(piece.name);
        QList<QJsonObject>& candidates = piece.isBrick() ? byPlace[{kind, piece.line}] : byPlace[{named, 0}];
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
