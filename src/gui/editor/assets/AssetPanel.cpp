#include "gui/editor/assets/AssetPanel.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetCommands.h"
#include "gui/editor/assets/AssetGroup.h"
#include "gui/editor/assets/AssetModel.h"
#include "gui/editor/assets/ProjectIndex.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"
#include "gui/editor/widgets/ElidedLabel.h"
#include "gui/editor/widgets/fields/ChoiceBox.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTimer>

namespace kiln {
namespace {

/// The filter's entries that are no AssetGroup.
enum Listing { AllFiles = -1, UnusedFiles = -2, MissingFiles = -3 };

QListView* makeGrid()
{
    auto* grid = new QListView;
    grid->setObjectName("assetGrid");
    grid->setViewMode(QListView::IconMode);
    grid->setMovement(QListView::Static);
    grid->setResizeMode(QListView::Adjust);
    grid->setUniformItemSizes(true); // Or every file's picture would be made, seen or not.
    grid->setIconSize({56, 56});
    grid->setGridSize(AssetModel::cellSize);
    grid->setTextElideMode(Qt::ElideMiddle);
    grid->setDragDropMode(QAbstractItemView::DragOnly);
    grid->setContextMenuPolicy(Qt::CustomContextMenu);
    return grid;
}

} // namespace

AssetPanel::AssetPanel(Workspace& workspace, AssetCommands& commands)
    : m_commands(&commands)
    , m_model(new AssetModel(workspace, commands.index(), this))
    , m_search(makeFilterField(tr("Search files")))
    , m_filter(new ChoiceBox)
    , m_grid(makeGrid())
    , m_hint(makePlainLabel({}, "dim"))
    , m_path(new ElidedLabel)
    , m_usesTitle(makePlainLabel({}, "dim"))
    , m_uses(new QListWidget)
    , m_toolBar(makeToolBar())
{
    setAttribute(Qt::WA_StyledBackground);
    m_grid->setModel(m_model);
    m_hint->setAlignment(Qt::AlignCenter);
    m_hint->setWordWrap(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 0, 6, 0);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_hint, 1);
    layout->addWidget(makeDetails());

    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        m_selected = m_model->pathAt(current);
        showDetails();
    });
    connect(m_grid, &QListView::doubleClicked, this,
            [this](const QModelIndex& index) { m_commands->activate(m_model->pathAt(index)); });
    connect(m_grid, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (!m_grid->indexAt(point).isValid())
            return;
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        m_commands->fillMenu(*menu, m_model->pathAt(m_grid->indexAt(point)));
        menu->popup(m_grid->viewport()->mapToGlobal(point));
    });
    connect(&commands.index(), &ProjectIndex::changed, this, &AssetPanel::refresh);
    // Finding the users of a file reads the whole scene, so it waits for a rest, and for an edit that may name one.
    auto* rest = new QTimer(this);
    rest->setSingleShot(true);
    connect(rest, &QTimer::timeout, this, &AssetPanel::showDetails);
    connect(&workspace, &Workspace::edited, rest, [rest](const Edit& edit) {
        const auto* set = std::get_if<SetField>(&edit);
        if (!set || !set->value || set->value->getIf<std::string>() || set->value->getIf<StringList>())
            rest->start(300);
    });
    connect(&commands, &AssetCommands::selectionRequested, this, &AssetPanel::select);
    refresh();
}

void AssetPanel::select(const QString& path)
{
    m_selected = path.toStdString();
    if (!m_model->indexOf(m_selected).isValid()) {
        m_search->clear();
        m_filter->setCurrentIndex(0);
    }
    refresh();
}

void AssetPanel::showMissing()
{
    m_filter->setCurrentIndex(m_filter->findData(MissingFiles));
}

bool AssetPanel::event(QEvent* event)
{
    // Otherwise these would rename or delete the selected objects.
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_F2 && key != Qt::Key_Delete)
        return QWidget::event(event);
    event->accept();
    return true;
}

void AssetPanel::keyPressEvent(QKeyEvent* event)
{
    const std::string path = m_model->pathAt(m_grid->currentIndex());
    if (!path.empty() && event->key() == Qt::Key_F2)
        m_commands->askToMove(path);
    else if (!path.empty() && event->key() == Qt::Key_Delete)
        m_commands->askToDelete(path);
    else if (!path.empty() && event->key() == Qt::Key_Return && m_grid->hasFocus())
        m_commands->activate(path);
    else
        QWidget::keyPressEvent(event);
}

QWidget* AssetPanel::makeToolBar()
{
    m_search->setObjectName("assetSearch");
    m_search->setMaximumWidth(240);
    m_filter->setObjectName("assetFilter");
    m_filter->setFixedWidth(130);
    m_filter->setMaxVisibleItems(20);
    m_filter->addItem(tr("All files"), AllFiles);
    for (int index = 0; const AssetGroup& group : AssetGroup::all())
        m_filter->addItem(theme::icon(group.icon, theme::dimText), group.title, index++);
    m_filter->addItem(theme::icon("delete", theme::dimText), tr("Unused"), UnusedFiles);
    m_filter->addItem(theme::icon("warning", theme::dimText), tr("Missing"), MissingFiles);
    connect(m_search, &QLineEdit::textChanged, this, &AssetPanel::refresh);
    connect(m_filter, &QComboBox::currentTextChanged, this, &AssetPanel::refresh);

    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(8, 0, 0, 0);
    layout->addWidget(m_search, 1);
    layout->addWidget(m_filter);
    layout->addStretch();
    return bar;
}

QWidget* AssetPanel::makeDetails()
{
    m_usesTitle->setWordWrap(true);
    m_uses->setObjectName("usedBy");
    m_uses->setMinimumHeight(1);
    m_uses->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_uses->setTextElideMode(Qt::ElideLeft);
    connect(m_uses, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { m_commands->showUse(Location(m_users.at(m_uses->row(item)))); });
    auto* details = new QWidget;
    details->setFixedWidth(190);
    auto* layout = new QVBoxLayout(details);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(3);
    layout->addWidget(m_path);
    layout->addWidget(m_usesTitle);
    layout->addWidget(m_uses, 1);
    return details;
}

void AssetPanel::refresh()
{
    const ProjectIndex& index = m_commands->index();
    const int listing = m_filter->currentData().toInt();
    StringList paths = listing == UnusedFiles ? index.surveyWithEdits().unused() : index.survey().paths();
    std::erase(paths, ProjectSurvey::unnamedScene);
    if (listing == MissingFiles) {
        paths.clear();
        std::ranges::transform(index.relinks(), std::back_inserter(paths), &ProjectIndex::Relink::missing);
    }
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    std::multimap<int, std::string> byGroup;
    for (std::string& path : paths) {
        const auto isIn = [text = toQt(path)](const QString& word) { return text.contains(word, Qt::CaseInsensitive); };
        if (const int group = AssetGroup::of(path);
            (listing < 0 || listing == group) && std::ranges::all_of(words, isIn))
            byGroup.emplace(group, std::move(path));
    }
    paths.clear();
    for (auto& [group, path] : byGroup)
        paths.push_back(std::move(path));

    m_hint->setText(hintText());
    m_hint->setVisible(paths.empty());
    m_grid->setVisible(!paths.empty());
    m_model->setPaths(std::move(paths));
    if (const QModelIndex row = m_model->indexOf(m_selected); row.isValid())
        m_grid->setCurrentIndex(row);
    showDetails();
}

void AssetPanel::showDetails()
{
    const std::string path = m_model->pathAt(m_grid->currentIndex());
    m_path->setText(toQt(path));
    m_path->setHidden(path.empty());
    m_uses->clear();
    m_users.clear();
    if (path.empty())
        return m_usesTitle->setText(tr("Drag a file onto the 3D view or onto a field of the inspector."));
    for (const ProjectSurvey::Use& use : m_commands->index().surveyWithEdits().usesOf(path)) {
        const bool hasLine = use.user.line > 0 && use.user.file != ProjectSurvey::unnamedScene;
        if (!hasLine && !m_users.empty() && m_users.back().file == use.user.file) // The rows would look the same.
            continue;
        m_users.push_back(use.user);
        m_uses->addItem(AssetCommands::titleOfUser(use.user.file)
                        + (hasLine ? ':' + QString::number(use.user.line) : QString()));
    }
    m_usesTitle->setText(m_users.empty() ? tr("No other file names it.") : tr("Used by"));
}

QString AssetPanel::hintText() const
{
    if (!m_search->text().isEmpty())
        return tr("No such file. Search for less, or among all files.");
    switch (m_filter->currentData().toInt()) {
    case UnusedFiles: return tr("Every file is used.");
    case MissingFiles: return tr("No file is missing.");
    default: return tr("Files that you copy into the project's folder show here at once.");
    }
}

} // namespace kiln
