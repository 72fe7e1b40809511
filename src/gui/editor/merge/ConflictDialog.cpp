#include "gui/editor/merge/ConflictDialog.h"

#include "core/base/Text.h"
#include "core/scene/History.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/merge/ProjectConflicts.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"
#include "gui/editor/widgets/dialogs/Dialogs.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace kiln {
namespace {

QString explanationOf(const MergeConflict& conflict)
{
    QString what = ConflictDialog::tr("The two sides changed it in different ways.");
    if (!conflict.why.empty())
        what = toQt(conflict.why).replace(0, 1, toQt(conflict.why).front().toUpper()) + '.';
    if (conflict.kind == MergeConflict::Kind::Object)
        what = ConflictDialog::tr("One side deleted it, with all below it. But %1.").arg(toQt(conflict.why));
    return QStringLiteral("%1: %2").arg(toQt(conflict.title()), what);
}

} // namespace

ConflictDialog::ConflictDialog(Workspace& workspace, ProjectConflicts& conflicts, QWidget* parent)
    : QDialog(parent)
    , m_workspace(&workspace)
    , m_conflicts(&conflicts)
    , m_list(new QTreeWidget)
    , m_explanation(new ElidedLabel)
{
    setWindowTitle(tr("Merge Conflicts"));
    resize(900, 500);
    m_list->setHeaderLabels({tr("Conflict"), tr("Mine"), tr("Theirs"), tr("File")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setDefaultSectionSize(220);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    m_list->header()->setStretchLastSection(false);
    m_list->setColumnWidth(3, 170);
    m_explanation->setObjectName("explanation");

    auto* columns = new QHBoxLayout;
    columns->addLayout(makeColumn(MergeSide::Mine), 1);
    columns->addLayout(makeColumn(MergeSide::Theirs), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_explanation);
    layout->addLayout(columns);
    layout->addSpacing(4);
    layout->addLayout(makeButtonRow());

    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &ConflictDialog::showSelected);
    connect(&conflicts, &ProjectConflicts::changed, this, &ConflictDialog::fill);
    fill();
}

QLayout* ConflictDialog::makeColumn(MergeSide side)
{
    const bool isMine = side == MergeSide::Mine;
    Column& column = columnOf(side);
    column.value = new QPlainTextEdit;
    column.value->setObjectName(isMine ? "mine" : "theirs");
    column.value->setReadOnly(true);
    column.value->setFont(theme::codeFont());
    column.value->setFixedHeight(column.value->fontMetrics().lineSpacing() * 5);
    column.pick = makeNamedButton(isMine ? "keepMine" : "takeTheirs", isMine ? tr("Keep &Mine") : tr("Take &Theirs"));
    column.pickAll =
        makeNamedButton(isMine ? "allMine" : "allTheirs", isMine ? tr("Keep All Mine") : tr("Take All Theirs"));
    connect(column.pick, &QPushButton::clicked, this, [this, side] { pick(selected(), side); });
    connect(column.pickAll, &QPushButton::clicked, this, [this, side] { pick(std::vector(m_conflicts->all()), side); });

    auto* layout = new QVBoxLayout;
    layout->setSpacing(6);
    layout->addWidget(makePlainLabel(isMine ? tr("Mine") : tr("Theirs"), "dim"));
    layout->addWidget(column.value);
    layout->addWidget(column.pick);
    return layout;
}

QLayout* ConflictDialog::makeButtonRow()
{
    QPushButton* undo = makeNamedButton("undo", tr("Undo"));
    undo->setShortcut(QKeySequence::Undo);
    connect(undo, &QPushButton::clicked, m_workspace, &Workspace::undo);
    const auto followHistory = [this, undo] { undo->setEnabled(m_workspace->history().canUndo()); };
    connect(m_workspace, &Workspace::historyChanged, this, followHistory);
    followHistory();
    QPushButton* close = makeNamedButton("close", tr("Close"));
    connect(close, &QPushButton::clicked, this, &QDialog::accept);

    auto* row = new QHBoxLayout;
    for (const Column& column : m_columns)
        row->addWidget(column.pickAll);
    row->addStretch();
    row->addWidget(undo);
    row->addWidget(close);
    return row;
}

void ConflictDialog::fill()
{
    const int row = std::max(m_list->currentIndex().row(), 0);
    QList<QTreeWidgetItem*> items;
    for (const MergeConflict& conflict : m_conflicts->all()) {
        const QStringList cells{toQt(conflict.title()), toQt(conflict.of(MergeSide::Mine).shown),
                                toQt(conflict.of(MergeSide::Theirs).shown), toQt(conflict.location.file)};
        items << new QTreeWidgetItem(cells);
        items.back()->setForeground(3, theme::dimText);
        for (int column = 0; column < cells.size(); ++column)
            items.back()->setToolTip(column, plainToolTip(cells[column]));
    }
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        m_list->addTopLevelItems(items);
        m_list->setCurrentItem(items.value(std::min(row, items.size() - 1)));
    }
    showSelected();
}

std::vector<MergeConflict> ConflictDialog::selected() const
{
    std::vector<MergeConflict> conflicts;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows())
        conflicts.push_back(m_conflicts->all().at(index.row()));
    return conflicts;
}

void ConflictDialog::showSelected()
{
    const std::vector<MergeConflict> chosen = selected();
    for (const MergeSide side : {MergeSide::Mine, MergeSide::Theirs}) {
        Column& column = columnOf(side);
        column.value->setPlainText(chosen.size() == 1 ? toQt(chosen.front().of(side).shown) : QString());
        column.pick->setEnabled(!chosen.empty());
        column.pickAll->setEnabled(!m_conflicts->all().empty());
    }
    if (m_workspace->inScratch())
        m_explanation->setText(tr("Stop the game to settle conflicts."));
    else if (m_conflicts->all().empty())
        m_explanation->setText(tr("No conflicts are left. Save each changed tab to keep what you picked."));
    else
        m_explanation->setText(chosen.size() == 1 ? explanationOf(chosen.front())
                                                  : tr("%1 selected.").arg(chosen.size()));

    std::vector<ObjectId> objects;
    for (const MergeConflict& conflict : chosen) {
        const bool isInFront = conflict.location.file == m_workspace->scene().file;
        if (isInFront && !conflict.object.empty() && (objects.empty() || objects.back() != conflict.object))
            objects.push_back(conflict.object);
    }
    if (!objects.empty())
        m_workspace->select(std::move(objects));
}

void ConflictDialog::pick(const std::vector<MergeConflict>& conflicts, MergeSide side)
{
    if (const Result<> done = m_conflicts->settle(conflicts, side); !done)
        showFailure(this, tr("The conflict was not settled."), done.error());
}

} // namespace kiln
