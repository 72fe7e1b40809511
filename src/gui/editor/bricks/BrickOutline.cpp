#include "gui/editor/bricks/BrickOutline.h"

#include "gui/editor/QtText.h"
#include "gui/editor/bricks/BrickDocument.h"
#include "gui/editor/bricks/cards/BrickCards.h"
#include "gui/editor/bricks/cards/BrickChoices.h"
#include "gui/editor/theme/Theme.h"
#include "logic/model/Transitions.h"

namespace kiln {
namespace {

constexpr int pieceRole = Qt::UserRole;
constexpr int lineRole = Qt::UserRole + 1;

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
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setWordWrap(true);
    setIconSize({14, 14});
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (const QVariant piece = item->data(0, pieceRole); piece.isValid())
            emit pieceChosen(piece.toULongLong());
        else if (const QVariant line = item->data(0, lineRole); line.isValid())
            emit lineChosen(line.toInt());
    });
}

void BrickOutline::showStates(const BrickDocument& bricks)
{
    clear();
    const logic::BrickGraph& graph = bricks.graph();
    const std::vector<logic::Transition> transitions = logic::transitionsOf(graph);
    const auto addTransitions = [&](QTreeWidgetItem* parent, const std::string& from) {
        for (const logic::Transition& each : transitions) {
            if (each.from == from)
                addRow(parent, describeTransition(each))->setData(0, pieceRole, qulonglong{each.rule});
        }
    };
    for (const logic::PieceIndex index : graph.inOrder()) {
        const logic::Piece& state = graph.pieces[index];
        if (state.kind != logic::PieceKind::State)
            continue;
        const bool isFirst = topLevelItemCount() == 0;
        QTreeWidgetItem* row =
            addRow(invisibleRootItem(), isFirst ? tr("%1  (at the start)").arg(toQt(state.name)) : toQt(state.name),
                   theme::icon("dot", colorOf(state.kind)));
        row->setData(0, pieceRole, qulonglong{index});
        const auto enters = [&](const auto& each) {
            return each.change.state == state.name && each.change.how != "remove";
        };
        if (!isFirst && std::ranges::none_of(transitions, enters))
            addNote(row, tr("No rule here enters it."));
        addTransitions(row, state.name);
    }
    if (std::ranges::any_of(transitions, [](const logic::Transition& each) { return each.from.empty(); }))
        addTransitions(addRow(invisibleRootItem(), tr("In any state"), theme::icon("dot", theme::dimText)), {});
    if (topLevelItemCount() == 0)
        addNote(invisibleRootItem(), tr("There are no states, so all rules always run."));
    expandAll();
}

void BrickOutline::showMistakes(const BrickDocument& bricks)
{
    clear();
    const QIcon error = theme::icon("error", theme::error);
    const QIcon warning = theme::icon("warning", theme::warning);
    for (const Error& each : bricks.syntaxErrors()) {
        addRow(invisibleRootItem(), tr("Line %1: %2").arg(each.location.line).arg(toQt(each.message)), error)
            ->setData(0, lineRole, each.location.line);
    }
    for (const logic::Mistake& each :
         bricks.syntaxErrors().empty() ? bricks.mistakes() : std::span<const logic::Mistake>()) {
        const QString text = BrickCards::titleOf(bricks.graph().pieces[each.piece]) + ": " + toQt(each.message);
        addRow(invisibleRootItem(), text, each.severity == Severity::Error ? error : warning)
            ->setData(0, pieceRole, qulonglong{each.piece});
    }
    if (topLevelItemCount() == 0)
        addNote(invisibleRootItem(), tr("None found."));
}

/// Rows wrap, so their heights depend on the width.
void BrickOutline::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

QTreeWidgetItem* BrickOutline::addRow(QTreeWidgetItem* parent, const QString& text, const QIcon& icon)
{
    auto* row = new QTreeWidgetItem(parent, {text});
    if (!icon.isNull())
        row->setIcon(0, icon);
    row->setToolTip(0, plainToolTip(text));
    return row;
}

void BrickOutline::addNote(QTreeWidgetItem* parent, const QString& text)
{
    addRow(parent, text)->setFlags(Qt::NoItemFlags);
}

} // namespace kiln
