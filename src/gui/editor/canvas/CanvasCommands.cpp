#include "gui/editor/canvas/CanvasCommands.h"

#include "gui/editor/canvas/CanvasModel.h"
#include "gui/editor/canvas/NodeCanvas.h"
#include "gui/editor/widgets/Commands.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>

namespace kiln {

CanvasCommands::CanvasCommands(NodeCanvas& canvas)
    : QObject(&canvas)
    , m_canvas(&canvas)
    , m_add(makeCommand(this, "add-node", tr("Add Node"), {tr("Shift+A"), Qt::Key_Space},
                        [this] { m_canvas->offerNodes(m_canvas->pointer(), {}); }))
    , m_arrange(makeCommand(this, "arrange", tr("Arrange"), {Qt::Key_L}, [this] { arrange(); }))
    , m_frame(makeCommand(this, "frame-nodes", tr("Frame All"), {Qt::Key_Home}, [this] { m_canvas->frame({}); }))
    , m_paste(makeCommand(this, "paste-nodes", tr("&Paste"), {tr("Ctrl+V")}, [this] {
        const QPointF point = m_canvas->view().toBoard(m_canvas->pointer()).toPoint();
        addNodes([&] { return m_canvas->model().paste(QApplication::clipboard()->text(), point); });
    }))
{
    m_selectionActions = {
        makeCommand(this, "cut-nodes", tr("Cu&t"), {tr("Ctrl+X")},
                    [this] {
                        copy();
                        remove();
                    }),
        makeCommand(this, "copy-nodes", tr("&Copy"), {tr("Ctrl+C")}, [this] { copy(); }),
        makeCommand(this, "duplicate-nodes", tr("D&uplicate"), {tr("Ctrl+D"), tr("Shift+D")}, [this] { duplicate(); }),
        makeCommand(this, "delete-nodes", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [this] { remove(); }),
    };
    makeCommand(this, "select-nodes", tr("Select All"), {tr("Ctrl+A")}, [this] { selectAll(); });
    makeCommand(this, "frame-selected-nodes", tr("Frame Selection"), {Qt::Key_F},
                [this] { m_canvas->frame(m_canvas->board().selection); });
    m_add->setIcon(theme::icon("add"));
    m_frame->setIcon(theme::icon("frame"));
    connect(&canvas.model(), &CanvasModel::changed, this, &CanvasCommands::refresh);
    connect(&canvas.model(), &CanvasModel::replaced, this, &CanvasCommands::refresh);
    refresh();
}

QAction* CanvasCommands::forKey(const QKeyEvent& event) const
{
    const QKeySequence pressed(event.key() | static_cast<int>(event.modifiers() & ~Qt::KeypadModifier));
    const QList<QAction*> all = findChildren<QAction*>();
    const auto found =
        std::ranges::find_if(all, [&](const QAction* each) { return each->shortcuts().contains(pressed); });
    return found == all.end() ? nullptr : *found;
}

void CanvasCommands::add(const QString& kind, QPointF point, const std::optional<CanvasPort>& loose)
{
    // A loose wire ends about where the new node has its first sockets.
    if (loose)
        point -= QPointF(loose->side == PortSide::Input ? Card::width : 0, Card::headerHeight + 14);
    addNodes([&] {
        const QString id = m_canvas->model().add(kind, point.toPoint(), loose);
        return id.isEmpty() ? QStringList() : QStringList(id);
    });
}

void CanvasCommands::copy() const
{
    const Board& board = m_canvas->board();
    if (!board.selection.isEmpty())
        QApplication::clipboard()->setText(m_canvas->model().copy(board.placesOf(board.selection)));
}

void CanvasCommands::duplicate()
{
    const Board& board = m_canvas->board();
    if (board.selection.isEmpty())
        return;
    const QString text = m_canvas->model().copy(board.placesOf(board.selection));
    const QPointF place = board.bounds(board.selection).topLeft() + QPointF(40, 40);
    addNodes([&] { return m_canvas->model().paste(text, place); });
}

void CanvasCommands::remove()
{
    const Board& board = m_canvas->board();
    if (board.selectedWire)
        m_canvas->model().remove({}, {*board.selectedWire});
    else if (!board.selection.isEmpty())
        m_canvas->model().remove(board.selection.values(), {});
}

void CanvasCommands::arrange()
{
    m_canvas->model().move(m_canvas->board().arranged());
    m_canvas->frame({});
}

void CanvasCommands::selectAll()
{
    QSet<QString> all;
    for (const std::unique_ptr<Card>& card : m_canvas->board().cards())
        all.insert(card->node().id);
    m_canvas->select(all);
}

/// The places that the canvas chose are saved in the same step, as the new nodes were put down among them.
void CanvasCommands::addNodes(const std::function<QStringList()>& request)
{
    CanvasModel& model = m_canvas->model();
    model.beginGesture();
    if (const CanvasPlaces places = m_canvas->board().unsavedPlaces(); !places.empty())
        model.move(places);
    const QStringList added = request();
    if (added.isEmpty()) {
        model.cancelGesture();
        return;
    }
    model.endGesture();
    m_canvas->select({added.begin(), added.end()});
    if (model.readsDownwards())
        m_canvas->reveal(m_canvas->board().selection);
}

void CanvasCommands::refresh()
{
    const bool editable = !m_canvas->model().isReadOnly();
    for (QAction* action : m_selectionActions + QList{m_add, m_paste})
        action->setEnabled(editable || action->objectName() == "copy-nodes");
    m_arrange->setEnabled(editable && m_canvas->model().columns().isEmpty());
}

} // namespace kiln
