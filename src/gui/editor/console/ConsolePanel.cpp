#include "gui/editor/console/ConsolePanel.h"

#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/code/CodeKind.h"
#include "gui/editor/console/ConsoleModel.h"
#include "gui/editor/content/ObjectAtLine.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/EmptyHint.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QScrollBar>
#include <QSortFilterProxyModel>
#include <QTimer>
#include <QToolButton>
#include <QTreeView>

namespace kiln {
namespace {

bool namesFile(const Record::Entry& entry, const std::string& file)
{
    if (const auto* paths = entry.value.getIf<StringList>())
        return std::ranges::find(*paths, file) != paths->end();
    return entry.value == Value(file);
}

/// The object whose text holds a line of the scene's file, or else all that use another file.
std::vector<ObjectId> objectsAt(const Scene& scene, const Location& place)
{
    if (place.file == scene.file) {
        const ObjectId id = objectAtLine(scene, place.line);
        return id.empty() ? std::vector<ObjectId>() : std::vector{id};
    }
    const auto namesIt = [&place](const Record::Entry& entry) { return namesFile(entry, place.file); };
    std::vector<ObjectId> users = place.file.empty() ? std::vector<ObjectId>() : scene.subtree({});
    std::erase_if(users, [&](ObjectId id) { return std::ranges::none_of(scene.find(id)->record.entries(), namesIt); });
    return users;
}

} // namespace

class ConsolePanel::Filter : public QSortFilterProxyModel {
public:
    explicit Filter(ConsoleModel* model) : QSortFilterProxyModel(model), m_model(model)
    {
        setSourceModel(model);
        setFilterKeyColumn(-1);
        setFilterCaseSensitivity(Qt::CaseInsensitive);
    }

    void setShown(Severity severity, bool shown)
    {
        m_hidden[static_cast<std::size_t>(severity)] = !shown;
        invalidateFilter();
    }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override
    {
        return !m_hidden[static_cast<std::size_t>(m_model->at(row).severity)]
               && QSortFilterProxyModel::filterAcceptsRow(row, parent);
    }

private:
    ConsoleModel* m_model;
    std::array<bool, 3> m_hidden{};
};

ConsolePanel::ConsolePanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent)
    , m_workspace(&workspace)
    , m_model(new ConsoleModel(this))
    , m_filter(new Filter(m_model))
    , m_view(new QTreeView)
    , m_catchUpTimer(new QTimer(this))
{
    setAttribute(Qt::WA_StyledBackground);
    m_view->setModel(m_filter);
    addEmptyHint(*m_view, tr("Nothing to show. Play the scene: errors and what the game prints are listed here."));
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setIconSize({16, 16});
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setMinimumSectionSize(0);
    m_view->header()->setSectionResizeMode(ConsoleModel::MessageColumn, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 6, 0);
    layout->addLayout(makeBar());
    layout->addWidget(m_view);

    m_catchUpTimer->setSingleShot(true);
    m_catchUpTimer->setInterval(50);
    connect(m_catchUpTimer, &QTimer::timeout, this, &ConsolePanel::catchUp);
    connect(&workspace, &Workspace::reported, this, &ConsolePanel::add);
    connect(&workspace, &Workspace::withdrawn, this, [this](const Diagnostic& diagnostic) {
        m_model->remove(diagnostic);
        m_catchUpTimer->start();
    });
    connect(&workspace, &Workspace::opened, this, &ConsolePanel::clear);
    connect(m_view, &QTreeView::activated, this, [this](const QModelIndex& row) {
        const Location place = diagnosticAt(row).location;
        if (std::vector<ObjectId> ids = objectsAt(m_workspace->scene(), place); !ids.empty())
            m_workspace->select(std::move(ids));
        if (codeKindOf(place.file) != CodeKind::None && m_workspace->document().files().resolve(place.file))
            emit m_workspace->codeRequested(toQt(place.file), place.line);
    });
    for (const Diagnostic& earlier : workspace.diagnostics().all())
        add(earlier);
    catchUp();
}

QLayout* ConsolePanel::makeBar()
{
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    QLineEdit* filter = makeFilterField(tr("Filter messages"));
    filter->setMaximumWidth(260);
    connect(filter, &QLineEdit::textChanged, m_filter, &Filter::setFilterFixedString);
    bar->addWidget(filter, 2);
    bar->addStretch(1);

    for (const auto& [severity, tip] :
         {std::pair(Severity::Error, tr("Show errors")), std::pair(Severity::Warning, tr("Show warnings")),
          std::pair(Severity::Note, tr("Show output"))}) {
        QToolButton* toggle = m_toggles[static_cast<std::size_t>(severity)] = makeIconButton({}, tip);
        toggle->setObjectName("severityToggle");
        toggle->setIcon(ConsoleModel::iconOf(severity));
        toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        toggle->setCheckable(true);
        toggle->setChecked(true);
        connect(toggle, &QToolButton::toggled, this, [this, severity](bool on) { m_filter->setShown(severity, on); });
        bar->addWidget(toggle);
    }
    bar->addSpacing(8);

    const auto addCommand = [&](const QString& icon, const QString& text, auto command) {
        auto* action = new QAction(theme::icon(icon, theme::dimText), text, this);
        connect(action, &QAction::triggered, this, command);
        m_view->addAction(action);
        QToolButton* button = makeIconButton({}, {});
        button->setDefaultAction(action);
        bar->addWidget(button);
        return action;
    };
    QAction* copyAction = addCommand("duplicate", tr("Copy"), &ConsolePanel::copy);
    copyAction->setShortcut(QKeySequence::Copy);
    copyAction->setShortcutContext(Qt::WidgetShortcut);
    addCommand("delete", tr("Clear"), &ConsolePanel::clear);
    return bar;
}

void ConsolePanel::add(const Diagnostic& diagnostic)
{
    if (!m_catchUpTimer->isActive()) {
        m_followsEnd = m_view->verticalScrollBar()->value() == m_view->verticalScrollBar()->maximum();
        m_catchUpTimer->start();
    }
    m_model->add(diagnostic);
    if (diagnostic.severity == Severity::Error)
        emit errorAdded();
}

void ConsolePanel::clear()
{
    m_model->clear();
    m_workspace->diagnostics().clear();
    catchUp();
}

/// The selected entries, or else all that are shown.
void ConsolePanel::copy() const
{
    const QItemSelectionModel& selection = *m_view->selectionModel();
    std::string text;
    for (int row = 0; row < m_filter->rowCount(); ++row) {
        if (!selection.hasSelection() || selection.isRowSelected(row))
            text += diagnosticAt(m_filter->index(row, 0)).text() + '\n';
    }
    QApplication::clipboard()->setText(toQt(text));
}

void ConsolePanel::catchUp()
{
    for (std::size_t severity = 0; severity < m_toggles.size(); ++severity)
        m_toggles[severity]->setText(QString::number(m_model->count(static_cast<Severity>(severity))));
    if (m_followsEnd)
        m_view->scrollToBottom();
    for (const int column : {ConsoleModel::RepeatsColumn, ConsoleModel::PlaceColumn}) {
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column), width() / 3));
    }
}

const Diagnostic& ConsolePanel::diagnosticAt(const QModelIndex& row) const
{
    return m_model->at(m_filter->mapToSource(row).row());
}

} // namespace kiln
