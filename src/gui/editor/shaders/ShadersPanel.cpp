#include "gui/editor/shaders/ShadersPanel.h"

#include "core/scene/Document.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/content/ShaderStarters.h"
#include "gui/editor/shaders/ProgramFeed.h"
#include "gui/editor/shaders/ProgramModel.h"
#include "gui/editor/shaders/ProgramTextWindow.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/EmptyHint.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QTimer>
#include <QToolButton>
#include <QTreeView>

namespace kiln {
namespace {

constexpr int refreshMilliseconds = 400;

/// The object that the scene's tree shows for one in the World: a part of a prefab stands for its instance.
ObjectId listedInScene(Workspace& workspace, ObjectId id)
{
    Object object = workspace.stage().world().find(id);
    while (object && !workspace.scene().find(object.id()))
        object = object.parent();
    return object ? object.id() : ObjectId();
}

} // namespace

ShadersPanel::ShadersPanel(Workspace& workspace, GameProcess& game, std::function<const Renderer*()> renderer)
    : m_workspace(&workspace)
    , m_feed(new ProgramFeed(workspace, game, std::move(renderer), this))
    , m_model(new ProgramModel(this))
    , m_filter(new QSortFilterProxyModel(this))
    , m_view(new QTreeView)
    , m_summary(makePlainLabel({}, "dim"))
    , m_refreshTimer(new QTimer(this))
{
    setAttribute(Qt::WA_StyledBackground);
    m_filter->setSourceModel(m_model);
    m_filter->setFilterKeyColumn(-1);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setSortCaseSensitivity(Qt::CaseInsensitive);
    m_filter->setSortRole(ProgramModel::sortRole);

    m_view->setModel(m_filter);
    addEmptyHint(*m_view, tr("No programs. Add an object with a mesh, and pick a Surface in its Material."));
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setIconSize({16, 16});
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->setSortingEnabled(true);
    m_view->sortByColumn(ProgramModel::NameColumn, Qt::AscendingOrder);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 6, 0);
    layout->addLayout(makeBar());
    layout->addWidget(m_view);

    m_refreshTimer->setInterval(refreshMilliseconds);
    connect(m_refreshTimer, &QTimer::timeout, m_feed, &ProgramFeed::refresh);
    connect(m_feed, &ProgramFeed::listed, this, &ShadersPanel::showPrograms);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ShadersPanel::updateActions);
    connect(m_view, &QTreeView::activated, this, [this] {
        if (chosen()) // The current row need not be selected.
            viewTexts();
    });
    updateActions();
}

void ShadersPanel::setWatched(bool watched)
{
    if (!watched)
        return m_refreshTimer->stop();
    m_refreshTimer->start();
    m_feed->refresh();
}

QLayout* ShadersPanel::makeBar()
{
    auto* bar = new QHBoxLayout;
    bar->setSpacing(2);
    QLineEdit* filter = makeFilterField(tr("Filter programs"));
    filter->setMaximumWidth(260);
    connect(filter, &QLineEdit::textChanged, m_filter, &QSortFilterProxyModel::setFilterFixedString);
    bar->addWidget(filter, 2);
    bar->addSpacing(8);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(m_summary, 3);

    const auto addCommand = [&](const char* name, const QString& icon, const QString& text, auto command) {
        auto* action = new QAction(theme::icon(icon, theme::dimText), text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, command);
        m_view->addAction(action);
        QToolButton* button = makeIconButton({}, {});
        button->setDefaultAction(action);
        bar->addWidget(button);
        return action;
    };
    m_selectAction = addCommand("select-users", "tool-select", tr("Select Users"), &ShadersPanel::selectUsers);
    m_openAction = addCommand("open-shader", "open", tr("Open File"), &ShadersPanel::openFile);
    m_viewAction = addCommand("view-glsl", "source", tr("View GLSL"), &ShadersPanel::viewTexts);
    m_pinAction = addCommand("pin-program", "pin", tr("Pin"), &ShadersPanel::setPinned);
    m_pinAction->setCheckable(true);
    return bar;
}

void ShadersPanel::showPrograms(const std::vector<ProgramInfo>& programs)
{
    double milliseconds = 0.0;
    for (const ProgramInfo& program : programs)
        milliseconds += program.milliseconds;
    const QString count = programs.size() == 1 ? tr("1 program") : tr("%L1 programs").arg(programs.size());
    const QString summary = m_feed->isOfGame() ? tr("Running game: %1, %L2 ms") : tr("Editor: %1, %L2 ms");
    m_summary->setText(summary.arg(count).arg(milliseconds, 0, 'f', 0));
    if (programs == m_model->programs())
        return;

    const bool hasOtherRows =
        !std::ranges::equal(programs, m_model->programs(), {}, &ProgramInfo::id, &ProgramInfo::id);
    m_model->setPrograms(programs);
    for (int column = 0; hasOtherRows && column < ProgramModel::VariantColumn; ++column) {
        constexpr int gap = 24;
        m_view->resizeColumnToContents(column);
        m_view->setColumnWidth(column, std::min(m_view->columnWidth(column) + gap, width() / 3));
    }
    updateActions();
}

void ShadersPanel::updateActions()
{
    const ProgramInfo* program = chosen();
    m_selectAction->setEnabled(program && program->users > 0);
    m_openAction->setEnabled(!chosenFiles().isEmpty());
    m_viewAction->setEnabled(program != nullptr);
    m_pinAction->setEnabled(program != nullptr);
    m_pinAction->setChecked(program && program->isPinned);
}

const ProgramInfo* ShadersPanel::chosen() const
{
    const QModelIndex row = m_filter->mapToSource(m_view->selectionModel()->selectedRows().value(0));
    return row.isValid() ? &m_model->programs()[row.row()] : nullptr;
}

QStringList ShadersPanel::chosenFiles() const
{
    QStringList files;
    for (const std::string& name : chosen() ? chosen()->names : StringList()) {
        for (const QString& file : toQt(name).split(" + ")) { // As CustomShader::name() joins them.
            if (file.contains('.') && m_workspace->document().files().resolve(file.toStdString()))
                files << file;
        }
    }
    files.removeDuplicates();
    return files;
}

void ShadersPanel::selectUsers()
{
    m_feed->describe(chosen()->id, [this](ProgramDetails details) {
        for (ObjectId& user : details.users)
            user = listedInScene(*m_workspace, user);
        m_workspace->select(std::move(details.users));
    });
}

void ShadersPanel::openFile()
{
    const auto open = [this](const QString& path) { editShader(*m_workspace, path.toStdString()); };
    const QStringList files = chosenFiles();
    if (files.size() == 1)
        return open(files.front());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& file : files)
        menu->addAction(plainMenuText(file), this, [open, file] { open(file); });
    menu->popup(QCursor::pos());
}

void ShadersPanel::viewTexts()
{
    m_feed->describe(chosen()->id, [this, program = *chosen()](const ProgramDetails& details) {
        if (!details.texts.empty())
            (new ProgramTextWindow(program, details.texts, this))->show();
    });
}

void ShadersPanel::setPinned(bool pinned)
{
    for (const std::string& name : chosen()->names)
        m_feed->setPinned(name, pinned);
    m_feed->refresh();
}

} // namespace kiln
