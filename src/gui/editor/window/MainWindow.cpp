#include "gui/editor/window/MainWindow.h"

#include "core/project/Project.h"
#include "core/scene/Document.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/assets/AssetCommands.h"
#include "gui/editor/assets/ProjectIndex.h"
#include "gui/editor/assets/RelinkBanner.h"
#include "gui/editor/blender/EditInBlender.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/code/ExternalEditor.h"
#include "gui/editor/console/ConsolePanel.h"
#include "gui/editor/files/FileCommands.h"
#include "gui/editor/help/HelpMenu.h"
#include "gui/editor/keys/EditorKeys.h"
#include "gui/editor/light/BakeBanner.h"
#include "gui/editor/merge/ConflictBanner.h"
#include "gui/editor/play/KeepChangesBanner.h"
#include "gui/editor/play/PlayCommands.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/play/PlayersBanner.h"
#include "gui/editor/scripting/PluginDocks.h"
#include "gui/editor/scripting/TrustBanner.h"
#include "gui/editor/session/Layouts.h"
#include "gui/editor/session/RecoveryQuestion.h"
#include "gui/editor/session/SceneTabs.h"
#include "gui/editor/session/SceneViews.h"
#include "gui/editor/team/TeamBanner.h"
#include "gui/editor/team/TeamOverlay.h"
#include "gui/editor/team/Teamwork.h"
#include "gui/editor/terrain/TerrainBar.h"
#include "gui/editor/tree/SceneTreePanel.h"
#include "gui/editor/tree/TreeCommands.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/viewport/ViewportPanel.h"
#include "gui/editor/visibility/VisibilityDialog.h"
#include "gui/editor/widgets/Commands.h"
#include "gui/editor/window/CodeDocks.h"
#include "gui/editor/window/EditCommands.h"
#include "gui/editor/window/EditorDocks.h"
#include "gui/editor/window/StatusBar.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>

namespace kiln {
namespace {

constexpr const char* geometrySetting = "window/geometry";
constexpr int noticeMilliseconds = 8000;

/// What the window does with dropped files: it places models, or else opens a scene or a project.
struct DroppedFiles {
    QStringList models;
    QString toOpen;

    explicit DroppedFiles(const QMimeData& data)
    {
        for (const QUrl& url : data.urls()) {
            const QFileInfo file(url.toLocalFile());
            const std::string name = file.fileName().toStdString();
            if (assetKindOf(name) == AssetKind::Model)
                models << file.filePath();
            else if (assetKindOf(name) == AssetKind::Scene || name == Project::fileName || file.isDir())
                toOpen = file.filePath();
        }
    }
};

void addTerrainBrushes(Workspace& workspace, Viewport& view)
{
    auto* tool = new TerrainTool(workspace, view.viewpoint(), view);
    new TerrainBar(*tool, view);
    view.setBrush(*tool);
}

void startProjectsIn3d(Workspace& workspace, ViewportPanel& view)
{
    QObject::connect(
        &workspace, &Workspace::opened, &view, [&workspace, &view, root = std::filesystem::path()]() mutable {
            if (std::exchange(root, workspace.document().files().root()) != workspace.document().files().root())
                view.findChild<QAction*>("interface")->setChecked(false);
        });
}

QWidget* makeSpacer(int stretch)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHorizontalStretch(stretch);
    auto* spacer = new QWidget;
    spacer->setSizePolicy(policy);
    return spacer;
}

} // namespace

MainWindow::MainWindow(Workspace& workspace, PlaySession& play)
    : m_workspace(&workspace)
    , m_play(&play)
    , m_viewport(new ViewportPanel(workspace))
    , m_code(new CodeDocks(workspace, *this))
    , m_files(new FileCommands(workspace, play, m_code->panel(), this))
    , m_edits(new EditCommands(
          workspace, [this] { return m_viewport->placementPoint(); }, this))
    , m_playCommands(new PlayCommands(play, m_viewport, this))
    , m_whyHidden(VisibilityDialog::makeAction(workspace, play, m_viewport->viewport(), this))
    , m_objects(new TreeCommands(workspace, this))
    , m_assetCommands(new AssetCommands(
          workspace, m_code->panel(), [this] { return m_viewport->placementPoint(); }, this))
    , m_views(new SceneViews(workspace, m_viewport->viewport().viewpoint(), this))
    , m_layouts(new Layouts(*this, [this] { m_docks->resetLayout(); }))
    , m_teamwork(new Teamwork(workspace, m_viewport->viewport().viewpoint(), *m_files, this))
{
    setAcceptDrops(true);
    // Left to its layout, the window would grow whenever docks lie side by side for a moment, on their way into tabs.
    setMinimumSize(720, 480);
    addTerrainBrushes(workspace, m_viewport->viewport());
    startProjectsIn3d(workspace, *m_viewport);
    makeCentre();
    makeDocks();
    makeObjectMenu();
    makeMenus();
    makeToolBar();
    setStatusBar(new StatusBar(workspace, play));
    restoreLayout();
    m_viewport->setFocus();

    connect(&workspace, &Workspace::historyChanged, this, &MainWindow::showTitle);
    connect(m_files, &FileCommands::leaving, m_views, &SceneViews::save);
    // Queued, since opening destroys the button that asked.
    connect(
        &workspace, &Workspace::openRequested, this, [this](const QString& file) { m_files->open(toPath(file)); },
        Qt::QueuedConnection);
    connect(&m_files->saver(), &SceneSaver::savedWithoutPlayChanges, this, [this] {
        statusBar()->showMessage(tr("The changes made during play were not saved. Keep them after play, then save."),
                                 noticeMilliseconds);
    });
    connect(&play, &PlaySession::offerChanged, this, [this] {
        if (!m_play->hasChanges())
            statusBar()->clearMessage();
    });
    connect(m_playCommands, &PlayCommands::aboutToPlay, this, [this] {
        m_code->panel().saveAll();
        m_code->panel().forgetReports();
    });
    connect(m_playCommands, &PlayCommands::aboutToPlay, &m_files->saver(), &SceneSaver::pickUpOutsideChanges);
    connect(&play.game(), &GameProcess::stateChanged, this, [this] {
        if (!m_play->isPlaying())
            pickUpOutsideChangesSoon();
    });
    showTitle();
    new EditorKeys(workspace, m_viewport->viewport(), *this);
}

void MainWindow::start(const std::filesystem::path& path)
{
    const std::filesystem::path wanted = path.empty() ? SceneViews::lastProject() : path;
    if (wanted.empty()) {
        m_files->openSample();
        m_docks->showWelcome();
    } else if (m_files->open(wanted) && QFileInfo(toQt(wanted)).isDir()) {
        m_views->restore();
    }
    QTimer::singleShot(0, this, [this] { offerRecovery(*m_workspace, m_code->panel(), this); });
}

void MainWindow::changeEvent(QEvent* event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        pickUpOutsideChangesSoon();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(m_files->confirmLeaving());
    if (!event->isAccepted())
        return;
    m_play->game().stop();
    m_teamwork->leave();
    m_docks->closeWelcome();
    QSettings().setValue(geometrySetting, saveGeometry());
    m_layouts->save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const DroppedFiles files(*event->mimeData());
    event->setDropAction(Qt::CopyAction); // After a move, a file manager would delete the file.
    event->setAccepted(!files.models.isEmpty() || !files.toOpen.isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const DroppedFiles files(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    if (!files.models.isEmpty())
        m_edits->placeModels(files.models);
    else if (!files.toOpen.isEmpty()) // Later, so that the other program is not held while a question is open.
        QTimer::singleShot(0, this, [this, path = toPath(files.toOpen)] { m_files->open(path); });
}

void MainWindow::makeCentre()
{
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new SceneTabs(*m_workspace, *m_files));
    layout->addWidget(new RelinkBanner(*m_assetCommands));
    connect(m_teamwork, &Teamwork::changed, m_assetCommands,
            [this] { m_assetCommands->index().setAwaited(m_teamwork->heldCode()); });
    layout->addWidget(new ConflictBanner(*m_workspace));
    layout->addWidget(new TeamBanner(*m_teamwork));
    layout->addWidget(new TrustBanner(*m_workspace));
    layout->addWidget(new KeepChangesBanner(*m_play));
    layout->addWidget(m_bake = new BakeBanner(*m_workspace, [this] { return m_files->saver().save(); }));
    auto* players = new PlayersBanner(m_play->guests());
    connect(m_playCommands, &PlayCommands::aboutToShare, players, &PlayersBanner::open);
    layout->addWidget(players);
    layout->addWidget(m_viewport, 1);
    setCentralWidget(centre);
    showTeamIn(m_viewport->viewport(), *m_workspace, *m_teamwork);
}

void MainWindow::makeDocks()
{
    m_docks =
        new EditorDocks({*m_workspace, *m_play, *m_viewport, *m_code, *m_files, *m_assetCommands, *m_teamwork}, *this);
    connect(m_playCommands, &PlayCommands::aboutToPlay, &m_docks->console(), &ConsolePanel::clear);
    connect(m_edits, &EditCommands::renameRequested, m_docks, &EditorDocks::renameActiveObject);
}

/// The context menu of the tree and of the 3D view.
void MainWindow::makeObjectMenu()
{
    auto* objectMenu = new QMenu(this);
    objectMenu->addMenu(m_edits->addMenu());
    objectMenu->addSeparator();
    objectMenu->addActions(m_edits->objectActions());
    objectMenu->addSeparator();
    objectMenu->addActions(m_objects->actions());
    objectMenu->addSeparator();
    objectMenu->addAction(m_whyHidden);
    m_objects->takeKeysIn({&m_docks->tree(), &m_viewport->viewport()});
    connect(&m_viewport->viewport(), &Viewport::menuRequested, objectMenu,
            [objectMenu](QPoint point) { objectMenu->popup(point); });
    m_docks->tree().setMenus(m_edits->addMenu(), objectMenu);
}

void MainWindow::makeMenus()
{
    QMenu* file = menuBar()->addMenu(tr("&File"));
    m_files->fillMenu(*file);
    file->addSeparator();
    file->addAction(m_edits->importAction());
    file->addAction(
        makeCommand(this, "import-game", tr("Import &Blender Game…"), {}, [this] { m_files->importGame(); }));
    file->addSeparator();
    file->addAction(makeCommand(this, "quit", tr("&Quit"), {tr("Ctrl+Q")}, [this] { close(); }));

    QMenu* edit = menuBar()->addMenu(tr("&Edit"));
    edit->addActions(m_edits->historyActions());
    edit->addSeparator();
    edit->addActions(m_edits->objectActions());
    edit->addSeparator();
    edit->addActions(m_objects->actions());
    edit->addSeparator();
    edit->addAction(m_whyHidden);
    edit->addAction(makeEditInBlenderAction(*m_workspace, this));
    edit->addSeparator();
    edit->addAction(
        makeCommand(this, "choose-editor", tr("Choose My &Editor…"), {}, [this] { chooseExternalEditor(this); }));
    edit->addAction(makeChooseBlenderAction(*m_workspace, this));

    menuBar()->addMenu(m_edits->addMenu());
    menuBar()->addMenu(tr("&View"))->addActions(m_viewport->viewActions());
    QMenu* game = menuBar()->addMenu(tr("&Game"));
    m_playCommands->fillMenu(*game);
    game->addSeparator();
    game->addAction(m_bake->action());

    QMenu* windows = menuBar()->addMenu(tr("&Window"));
    windows->addActions(m_docks->toggles());
    new PluginDocks(*m_workspace, *this, *windows, *windows->addSeparator());
    windows->addMenu(m_layouts->menu());
    windows->addAction(makeCommand(this, "show-welcome", tr("&Welcome"), {}, [this] { m_docks->showWelcome(); }));

    fillHelpMenu(*menuBar()->addMenu(tr("&Help")), *this);
}

void MainWindow::makeToolBar()
{
    QToolBar* bar = addToolBar(tr("Toolbar"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    bar->addActions(m_files->toolBarActions());
    bar->addAction(m_edits->importAction());
    bar->addSeparator();
    bar->addActions(m_edits->historyActions());
    bar->addSeparator();

    auto* add = new QToolButton;
    add->setIcon(theme::icon("add"));
    add->setText(tr("Add"));
    add->setToolTip(tr("Add an object  (Ctrl+A)"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    add->setPopupMode(QToolButton::InstantPopup);
    add->setMenu(m_edits->addMenu());
    bar->addWidget(add);
    bar->addAction(m_bake->action());

    // The uneven spacers put the play buttons about over the viewport's middle.
    bar->addWidget(makeSpacer(3));
    m_playCommands->fillToolBar(*bar);
    bar->addWidget(makeSpacer(4));
    bar->addWidget(m_layouts->buttons());
    connect(&m_play->game(), &GameProcess::stateChanged, bar,
            [this, bar] { setStyleFlag(*bar, "playing", m_play->isPlaying()); });
}

void MainWindow::restoreLayout()
{
    const QSettings settings;
    if (!restoreGeometry(settings.value(geometrySetting).toByteArray()))
        resize(QSize(1500, 940).boundedTo(screen()->availableSize() * 0.92));
    m_layouts->arrange();
}

void MainWindow::showTitle()
{
    const QString project = toQt(m_workspace->document().files().root().filename());
    // Qt reads "[*]" as the place of the unsaved mark, and "[*][*]" as those three characters.
    const auto literal = [](QString text) { return text.replace("[*]", "[*][*]"); };
    setWindowTitle(tr("%1[*] – %2 – Kiln").arg(literal(m_workspace->sceneName()), literal(project)));
    setWindowModified(m_workspace->isModified());
}

/// Not at once, since it may open a dialog.
void MainWindow::pickUpOutsideChangesSoon()
{
    QTimer::singleShot(0, &m_files->saver(), &SceneSaver::pickUpOutsideChanges);
}

} // namespace kiln
