#include "gui/editor/viewport/ViewportActions.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/input/Flight.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>

namespace kiln {
namespace {

void explain(QAction& action, const QString& explanation)
{
    action.setToolTip(action.toolTip() + '\n' + explanation);
}

} // namespace

ViewportActions::ViewportActions(Workspace& workspace, Viewport& viewport) : QObject(&viewport), m_viewport(&viewport)
{
    addTools();
    addViews(workspace);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, const QWidget* now) { scopeKeysFor(now); });
    scopeKeysFor(QApplication::focusWidget());
}

void ViewportActions::addTools()
{
    auto* choice = new QActionGroup(this);
    const auto addTool = [this, choice](Tool tool, const QString& name, const QString& text, Qt::Key key) {
        QAction* action = choice->addAction(add(name, text, key, theme::icon("tool-" + name)));
        action->setCheckable(true);
        action->setChecked(tool == m_options.tool);
        connect(action, &QAction::triggered, this, [this, tool] {
            m_viewport->putBrushDown();
            m_options.tool = tool;
            m_viewport->setOptions(m_options);
        });
    };
    addTool(Tool::Select, "select", tr("Select"), Qt::Key_Q);
    addTool(Tool::Move, "move", tr("Move"), Qt::Key_W);
    addTool(Tool::Rotate, "rotate", tr("Rotate"), Qt::Key_E);
    addTool(Tool::Scale, "scale", tr("Scale"), Qt::Key_R);

    QAction* localAxes =
        addOption(m_options.localAxes, "localAxes", tr("Local Axes"), Qt::Key_T, theme::icon("local-axes"));
    explain(*localAxes, tr("Move and rotate along the object's own axes instead of the world's."));
    QAction* snap = addOption(m_options.snaps, "snap", tr("Snap"), Qt::Key_Y, theme::icon("snap"));
    explain(*snap, tr("Holding Ctrl while dragging does the opposite."));
    m_grid = addOption(m_options.showsGrid, "grid", tr("&Grid"), {}, theme::icon("grid"));

    m_animate = addOption(m_options.animates, "animate", tr("A&nimate Effects"), {}, theme::icon("particles"));
    explain(*m_animate, tr("Lets time run for particles, shaders and textures."));

    m_tools << choice->actions() << separator() << localAxes << snap << m_grid << m_animate;
}

void ViewportActions::addViews(Workspace& workspace)
{
    Viewpoint* viewpoint = &m_viewport->viewpoint();
    QAction* frameSelection = add("frameSelection", tr("Frame &Selection"), Qt::Key_F, theme::icon("frame"));
    connect(frameSelection, &QAction::triggered, viewpoint, &Viewpoint::frameSelection);
    const auto followSelection = [frameSelection, &workspace] {
        frameSelection->setEnabled(!workspace.activeObject().empty());
    };
    connect(&workspace, &Workspace::selectionChanged, this, followSelection);
    followSelection();

    QAction* frameAll = add("frameAll", tr("Frame &All"), Qt::Key_Home);
    connect(frameAll, &QAction::triggered, viewpoint, &Viewpoint::frameAll);

    QAction* frameOrigin = add("frameOrigin", tr("Frame Ori&gin"), Qt::Key_O);
    connect(frameOrigin, &QAction::triggered, viewpoint, &Viewpoint::frameOrigin);

    QAction* fly = add("fly", tr("Fl&y"), QKeySequence("Shift+F"));
    connect(fly, &QAction::triggered, this, [this, viewpoint, fly] {
        m_viewport->beginModal(
            [this, viewpoint](const Pointer& start) {
                return std::make_unique<Flight>(*viewpoint, *m_viewport, start);
            },
            tr("W A S D: fly   ·   Q, E: down, up   ·   Wheel: speed   ·   Click or Esc: stop"), fly->shortcuts());
    });

    m_views << frameSelection << frameAll << frameOrigin << fly << separator();
    addSides();
    m_views << separator();
    addCameraViews();
    m_views << separator() << m_grid << addOption(m_options.showsMarkers, "icons", tr("&Icons"), {}, {})
            << addOption(m_options.showsWireframe, "wireframe", tr("&Wireframe"), {}, {})
            << addOption(m_options.showsAllColliders, "colliders", tr("All Colli&ders"), {}, {})
            << addOption(m_options.showsFilters, "filters", tr("Scr&een Filters"), {}, {}) << m_animate;
}

void ViewportActions::addSides()
{
    const auto addSide = [this](Side side, const QString& name, const QString& text, const QKeySequence& key) {
        m_views << add(name, text, key);
        connect(m_views.back(), &QAction::triggered, this, [this, side] {
            m_viewport->viewpoint().steer([side](EditorCamera& camera) { camera.lookFrom(side); });
        });
    };
    addSide(Side::Front, "front", tr("&Front"), Qt::Key_1);
    addSide(Side::Back, "back", tr("&Back"), QKeySequence("Alt+1"));
    addSide(Side::Right, "right", tr("&Right"), Qt::Key_3);
    addSide(Side::Left, "left", tr("&Left"), QKeySequence("Alt+3"));
    addSide(Side::Top, "top", tr("&Top"), Qt::Key_7);
    addSide(Side::Bottom, "bottom", tr("Botto&m"), QKeySequence("Alt+7"));
}

void ViewportActions::addCameraViews()
{
    Viewpoint* viewpoint = &m_viewport->viewpoint();
    QAction* orthographic = add("orthographic", tr("&Orthographic"), Qt::Key_5);
    orthographic->setCheckable(true);
    connect(orthographic, &QAction::triggered, viewpoint,
            [viewpoint](bool on) { viewpoint->steer([on](EditorCamera& camera) { camera.setOrthographic(on); }); });

    QAction* through = add("throughCamera", tr("Look Through &Camera"), Qt::Key_0);
    through->setCheckable(true);
    connect(through, &QAction::triggered, viewpoint, &Viewpoint::setThroughSceneCamera);

    QAction* moveCamera = add("cameraToView", tr("Move Camera to &View"), QKeySequence("Ctrl+Alt+M"));
    connect(moveCamera, &QAction::triggered, viewpoint, &Viewpoint::moveSceneCameraHere);

    const auto followViewpoint = [=] {
        orthographic->setChecked(viewpoint->isOrthographic());
        through->setChecked(viewpoint->isThroughSceneCamera());
        through->setEnabled(viewpoint->hasSceneCamera());
        moveCamera->setEnabled(viewpoint->hasSceneCamera());
    };
    connect(viewpoint, &Viewpoint::changed, this, followViewpoint);
    followViewpoint();
    m_views << orthographic << through << moveCamera;
}

QAction* ViewportActions::add(const QString& name, const QString& text, const QKeySequence& key, const QIcon& icon)
{
    auto* action = new QAction(icon, text, this);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setAutoRepeat(false); // A key that is still held after a flight is not a command.
    if (!key.isEmpty())
        action->setToolTip(tr("%1 (%2)").arg(action->toolTip(), key.toString(QKeySequence::NativeText)));
    m_viewport->addAction(action);
    return action;
}

QAction* ViewportActions::addOption(bool& option, const QString& name, const QString& text, const QKeySequence& key,
                                    const QIcon& icon)
{
    QAction* action = add(name, text, key, icon);
    action->setIconVisibleInMenu(false); // It would take the tick's place.
    action->setCheckable(true);
    action->setChecked(option);
    connect(action, &QAction::toggled, this, [this, &option](bool on) {
        option = on;
        m_viewport->setOptions(m_options);
    });
    return action;
}

QAction* ViewportActions::separator()
{
    auto* action = new QAction(this);
    action->setSeparator(true);
    return action;
}

void ViewportActions::scopeKeysFor(const QWidget* focus)
{
    // Naming what is not a field is safer than naming what is: any new kind of widget keeps its keys.
    const bool free = !focus || qobject_cast<const QAbstractItemView*>(focus);
    for (QAction* action : m_viewport->actions()) {
        const bool listsUseIt = action->shortcut() == QKeySequence(Qt::Key_Home);
        action->setShortcutContext(free && !listsUseIt ? Qt::WindowShortcut : Qt::WidgetShortcut);
    }
}

} // namespace kiln
