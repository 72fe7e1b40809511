#include "gui/editor/viewport/ViewportPanel.h"

#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/interface/InterfacePanel.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/QualityMenu.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/viewport/ViewportActions.h"
#include "gui/editor/viewport/draw/SceneCanvas.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>

namespace kiln {

ViewportPanel::ViewportPanel(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(&workspace)
{
    const Result<> openGl = SceneCanvas::checkOpenGl();
    m_viewport = new Viewport(workspace, static_cast<bool>(openGl), this);
    m_actions = new ViewportActions(workspace, *m_viewport);
    m_showInterface = new QAction(theme::icon("hud"), tr("&Interface"), this);
    m_showInterface->setObjectName("interface");
    m_showInterface->setCheckable(true);
    m_showInterface->setShortcut(tr("Ctrl+U"));
    m_showInterface->setToolTip(tr("Show the game's window with its interface  (Ctrl+U)"));
    connect(m_showInterface, &QAction::toggled, this, &ViewportPanel::showInterface);
    // What was just added can be seen nowhere else.
    connect(&workspace, &Workspace::edited, this, [this](const Edit& edit) {
        const auto* added = std::get_if<AddObjects>(&edit);
        if (added && InterfacePanel::isOnlyThere(added->objects.front().record) && m_showInterface->isVisible())
            QMetaObject::invokeMethod(this, [this] { m_showInterface->setChecked(true); }, Qt::QueuedConnection);
    });
    m_quality = makeQualityMenu(this, [this](Quality quality) {
                    if (m_viewport->canvas())
                        m_viewport->canvas()->setQuality(quality);
                })->menuAction();
    m_toolStrip = makeToolStrip();
    setFocusProxy(m_viewport);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolStrip);
    layout->addWidget(m_viewport, 1);

    if (openGl)
        connect(m_viewport->canvas(), &SceneCanvas::failed, this, &ViewportPanel::showFailure);
    else
        showFailure(openGl.error());
}

void ViewportPanel::prepareOpenGl()
{
    // Otherwise floating a dock throws away all that has been uploaded.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
}

const Renderer* ViewportPanel::renderer() const
{
    return m_viewport->canvas() ? m_viewport->canvas()->renderer() : nullptr;
}

QList<QAction*> ViewportPanel::viewActions() const
{
    return m_actions->views() + QList{m_quality, m_showInterface};
}

void ViewportPanel::showInterface(bool shown)
{
    if (!m_interface)
        static_cast<QBoxLayout*>(layout())->addWidget(m_interface = new InterfacePanel(*m_workspace, *m_showInterface),
                                                      1);
    m_toolStrip->setVisible(!shown);
    m_viewport->setVisible(!shown);
    m_interface->setVisible(shown);
    setFocusProxy(shown ? static_cast<QWidget*>(m_interface) : m_viewport);
    setFocus();
}

void ViewportPanel::frameSelection()
{
    m_viewport->viewpoint().frameSelection();
}

void ViewportPanel::frameAll()
{
    m_viewport->viewpoint().frameAll();
}

glm::vec3 ViewportPanel::placementPoint() const
{
    return m_viewport->picker().pointAt(m_viewport->viewpoint().projection().size() * 0.5f);
}

QToolBar* ViewportPanel::makeToolStrip()
{
    auto* strip = new QToolBar(tr("Viewport tools"), this);
    strip->setObjectName("viewportTools");
    strip->setIconSize({18, 18});
    strip->addActions(m_actions->tools());

    auto* gap = new QWidget(strip);
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    strip->addWidget(gap);

    strip->addAction(m_showInterface);
    static_cast<QToolButton*>(strip->widgetForAction(m_showInterface))
        ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* button = new QToolButton(strip);
    button->setText(tr("View"));
    button->setIcon(theme::icon("eye"));
    button->setIconSize(strip->iconSize());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    button->menu()->addActions(m_actions->views() + QList{m_quality});
    strip->addWidget(button);
    return strip;
}

void ViewportPanel::showFailure(const Error& error)
{
    m_showInterface->setVisible(false);
    m_toolStrip->hide();
    m_viewport->hide();
    for (QAction* action : m_viewport->actions())
        action->setVisible(false);

    auto* label = new QLabel(this);
    label->setObjectName("viewportFailure");
    label->setTextFormat(Qt::PlainText);
    label->setText(
        tr("The 3D view cannot be shown.\n\n%1.\n\nThe scene can still be edited and saved.").arg(toQt(error.message)));
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    label->setMargin(24);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    layout()->addWidget(label);

    // Opening a scene clears the console.
    const auto report = [this, error] { m_workspace->diagnostics().error(error); };
    connect(m_workspace, &Workspace::opened, this, report, Qt::QueuedConnection);
    QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
}

} // namespace kiln
