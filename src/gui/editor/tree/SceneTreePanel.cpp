#include "gui/editor/tree/SceneTreePanel.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/tree/RowBadges.h"
#include "gui/editor/tree/SceneTreeModel.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/EmptyHint.h"

#include <QBoxLayout>
#include <QDrag>
#include <QLineEdit>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QToolButton>
#include <QTreeView>

namespace kiln {
namespace {

/// Drags an icon beside the pointer. Qt's picture of the rows would hide the row that they are dropped on.
class DraggingView : public QTreeView {
protected:
    void startDrag(Qt::DropActions actions) override
    {
        auto* drag = new QDrag(this);
        drag->setMimeData(model()->mimeData(selectedIndexes()));
        drag->setPixmap(currentIndex().data(Qt::DecorationRole).value<QIcon>().pixmap(iconSize()));
        drag->setHotSpot({-12, -12});
        drag->exec(actions);
    }
};

QTreeView* makeView()
{
    auto* view = new DraggingView;
    view->setHeaderHidden(true);
    view->setUniformRowHeights(true);
    view->setIconSize({16, 16});
    view->setIndentation(16);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setEditTriggers(QAbstractItemView::SelectedClicked);
    view->setExpandsOnDoubleClick(false);
    view->setDragDropMode(QAbstractItemView::DragDrop);
    view->setDefaultDropAction(Qt::MoveAction);
    view->setAutoExpandDelay(600);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    return view;
}

} // namespace

SceneTreePanel::SceneTreePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(&workspace)
    , m_model(new SceneTreeModel(workspace, this))
    , m_filtered(new QSortFilterProxyModel(this))
    , m_filter(makeFilterField(tr("Filter objects")))
    , m_view(makeView())
    , m_badges(new RowBadges(
          workspace, [this](const QModelIndex& row) { return objectAt(row); }, this))
    , m_addButton(makeIconButton("add", tr("Add an object")))
{
    setAttribute(Qt::WA_StyledBackground);
    m_filtered->setSourceModel(m_model);
    m_filtered->setRecursiveFilteringEnabled(true);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view->setModel(m_filtered);
    addEmptyHint(*m_view, tr("No objects. Add one with the + above, or drag a model from Assets onto the 3D view."));
    m_view->setItemDelegate(m_badges);
    for (const auto signal : {&Workspace::lockedChanged, &Workspace::stageChanged})
        connect(&workspace, signal, m_view->viewport(), qOverload<>(&QWidget::update));

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 0, 6, 0);
    bar->setSpacing(4);
    bar->addWidget(m_filter);
    bar->addWidget(m_addButton);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(bar);
    layout->addWidget(m_view);

    connect(m_filter, &QLineEdit::textChanged, this, &SceneTreePanel::applyFilter);
    connect(m_view, &QTreeView::doubleClicked, this, &SceneTreePanel::objectDoubleClicked);
    connect(m_view, &QTreeView::collapsed, this, [this](const QModelIndex& row) { m_folded.insert(objectAt(row)); });
    connect(m_view, &QTreeView::expanded, this, [this](const QModelIndex& row) {
        if (!m_restoringFolds)
            m_folded.erase(objectAt(row));
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &SceneTreePanel::adoptSelection);
    connect(&workspace, &Workspace::selectionChanged, this, &SceneTreePanel::showSelection);
    connect(&workspace, &Workspace::edited, this, [this](const Edit& edit) {
        // An object that is replaced within one step stays selected, but has a new row.
        const auto* add = std::get_if<AddObjects>(&edit);
        if (add && m_workspace->selection() == std::vector{add->objects.front().id})
            showSelection();
    });
    connect(m_model, &QAbstractItemModel::modelReset, this, [this] {
        restoreFolding();
        showSelection();
    });
    connect(m_model, &QAbstractItemModel::rowsMoved, this,
            [this](const QModelIndex&, int, int, const QModelIndex& target) {
                m_view->expand(m_filtered->mapFromSource(target));
            });
    restoreFolding();
    showSelection();
}

void SceneTreePanel::setMenus(QMenu* addMenu, QMenu* contextMenu)
{
    m_addButton->setMenu(addMenu);
    connect(m_view, &QWidget::customContextMenuRequested, contextMenu,
            [this, contextMenu](QPoint point) { contextMenu->popup(m_view->viewport()->mapToGlobal(point)); });
}

void SceneTreePanel::renameActiveObject()
{
    if (m_workspace->selection().empty())
        return;
    const ObjectId active = m_workspace->selection().back();
    if (!rowOf(active).isValid())
        m_filter->clear();
    m_view->setFocus();
    m_view->edit(rowOf(active));
}

void SceneTreePanel::setMarks(ObjectMarks marks)
{
    m_badges->setMarks(std::move(marks));
    m_view->viewport()->update();
}

ObjectId SceneTreePanel::objectUnder(QPoint global) const
{
    const QPoint point = m_view->viewport()->mapFromGlobal(global);
    return m_view->viewport()->rect().contains(point) ? objectAt(m_view->indexAt(point)) : ObjectId();
}

QModelIndex SceneTreePanel::rowOf(ObjectId id) const
{
    return m_filtered->mapFromSource(m_model->indexOf(id));
}

ObjectId SceneTreePanel::objectAt(const QModelIndex& row) const
{
    return m_model->objectAt(m_filtered->mapToSource(row));
}

void SceneTreePanel::applyFilter()
{
    {
        const QScopedValueRollback syncing(m_syncingSelection, true);
        m_filtered->setFilterFixedString(m_filter->text());
    }
    restoreFolding();
    showSelection();
}

void SceneTreePanel::restoreFolding()
{
    const QScopedValueRollback restoring(m_restoringFolds, true);
    m_view->expandAll();
    if (!m_filter->text().isEmpty())
        return;
    for (const ObjectId id : m_folded)
        m_view->collapse(rowOf(id));
}

void SceneTreePanel::showSelection()
{
    if (m_syncingSelection)
        return;
    const QScopedValueRollback syncing(m_syncingSelection, true);
    QItemSelection rows;
    QModelIndex active;
    for (const ObjectId id : m_workspace->shownSelection()) {
        const QModelIndex row = rowOf(id);
        if (!row.isValid())
            continue;
        // Views slow down with the number of ranges, so neighbours share one.
        if (!rows.empty() && row == active.siblingAtRow(active.row() + 1))
            rows.back() = {rows.back().topLeft(), row};
        else
            rows.select(row, row);
        active = row;
    }
    m_view->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    m_view->selectionModel()->setCurrentIndex(active, QItemSelectionModel::NoUpdate);
    if (active.isValid())
        m_view->scrollTo(active);
}

void SceneTreePanel::adoptSelection()
{
    if (m_syncingSelection || m_model->isFollowing())
        return;
    const QScopedValueRollback syncing(m_syncingSelection, true);
    std::vector<ObjectId> ids;
    for (const QModelIndex& row : m_view->selectionModel()->selectedIndexes())
        ids.push_back(objectAt(row));
    // The row that was clicked last becomes the active object.
    if (const auto current = std::ranges::find(ids, objectAt(m_view->currentIndex())); current != ids.end())
        std::rotate(current, current + 1, ids.end());
    m_workspace->select(std::move(ids));
}

} // namespace kiln
