#include "gui/editor/bricks/BrickOutline.h"

#include "gui/editor/QtText.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/bricks/cards/BrickCards.h"
#include "gui/editor/bricks/cards/BrickChoices.h"
#include "gui/editor/theme/Theme.h"
#include "logic/model/Transitions.h"

#include <QPainter>

namespace kiln {
namespace {

constexpr int pieceRole = Qt::UserRole;
constexpr int lineRole = Qt::UserRole + 1;

/// Under a style sheet, Qt's own delegates cut wrapped text short.
class WrappedRows : public QAbstractItemDelegate {
public:
    explicit WrappedRows(QListWidget* list) : QAbstractItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QRect room = QRect(0, 0, m_list->viewport()->width(), 0).marginsRemoved(margins);
        const QRect text =
            option.fontMetrics.boundingRect({0, 0, room.width(), 0}, Qt::TextWordWrap, index.data().toString());
        return {m_list->viewport()->width(), text.height() + margins.top() + margins.bottom()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme::highlight);
        const QRect icon(option.rect.topLeft() + QPoint(8, margins.top()), QSize(14, option.fontMetrics.height()));
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, icon);
        painter->setPen(option.state.testFlag(QStyle::State_Enabled) ? theme::text : theme::dimText);
        painter->drawText(option.rect.marginsRemoved(margins), Qt::TextWordWrap, index.data().toString());
    }

private:
    static constexpr QMargins margins{28, 4, 6, 4};

    QListWidget* m_list;
};

QString describeTransition(const logic::Transition& transition)
{
    const std::string& how = transition.change.how;
    const QString verb = how == "set"      ? QStringLiteral("→ %1")
                         : how == "add"    ? BrickOutline::tr("also %1")
                         : how == "remove" ? BrickOutline::tr("leave %1")
                                           : BrickOutline::tr("toggle %1");
    return verb.arg(toQt(transition.change.state)) + "   " + toQt(transition.condition);
}

} // namespace

BrickOutline::BrickOutline()
{
    setItemDelegate(new WrappedRows(this));
    setResizeMode(Adjust);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QListWidget::itemClicked, this, [this](const QListWidgetItem* item) {
        if (const QVariant piece = item->data(pieceRole); piece.isValid())
            emit pieceChosen(piece.toULongLong());
        else if (const QVariant line = item->data(lineRole); line.isValid())
            emit lineChosen(line.toInt());
    });
}

void BrickOutline::showStates(const BrickDocument& bricks)
{
    clear();
    const logic::BrickGraph& graph = bricks.graph();
    const std::vector<logic::Transition> transitions = logic::transitionsOf(graph);
    const auto addTransitions = [&](const std::string& from) {
        for (const logic::Transition& each : transitions) {
            if (each.from == from)
                addRow(describeTransition(each))->setData(pieceRole, qulonglong{each.rule});
        }
    };
    for (const logic::PieceIndex index : graph.inOrder()) {
        const logic::Piece& state = graph.pieces[index];
        if (state.kind != logic::PieceKind::State)
            continue;
        const bool isFirst = count() == 0;
        QListWidgetItem* row = addRow(isFirst ? tr("%1  (at the start)").arg(toQt(state.name)) : toQt(state.name),
                                      theme::icon("dot", theme::dimText));
        row->setData(pieceRole, qulonglong{index});
        const auto enters = [&](const auto& each) {
            return each.change.state == state.name && each.change.how != "remove";
        };
        if (!isFirst && std::ranges::none_of(transitions, enters))
            addNote(tr("No rule here enters it."));
        addTransitions(state.name);
    }
    if (std::ranges::any_of(transitions, [](const logic::Transition& each) { return each.from.empty(); })) {
        addRow(tr("In any state"), theme::icon("dot", theme::dimText));
        addTransitions({});
    }
    if (count() == 0)
        addNote(tr("There are no states, so all rules always run."));
}

void BrickOutline::showMistakes(const BrickDocument& bricks)
{
    clear();
    const QIcon error = theme::icon("error", theme::error);
    const QIcon warning = theme::icon("warning", theme::warning);
    for (const Error& each : bricks.syntaxErrors()) {
        addRow(tr("Line %1: %2").arg(each.location.line).arg(toQt(each.message)), error)
            ->setData(lineRole, each.location.line);
    }
    for (const logic::Mistake& each :
         bricks.syntaxErrors().empty() ? bricks.mistakes() : std::span<const logic::Mistake>()) {
        const QString text = BrickCards::titleOf(bricks.graph().pieces[each.piece]) + ": " + toQt(each.message);
        addRow(text, each.severity == Severity::Error ? error : warning)->setData(pieceRole, qulonglong{each.piece});
    }
    if (count() == 0)
        addNote(tr("None found."));
}

QListWidgetItem* BrickOutline::addRow(const QString& text, const QIcon& icon)
{
    auto* row = new QListWidgetItem(text, this);
    row->setIcon(icon);
    return row;
}

void BrickOutline::addNote(const QString& text)
{
    addRow(text)->setFlags(Qt::NoItemFlags);
}

} // namespace kiln
