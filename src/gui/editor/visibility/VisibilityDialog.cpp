#include "gui/editor/visibility/VisibilityDialog.h"

#include "core/project/Project.h"
#include "game/draw/Stage.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/viewport/draw/SceneCanvas.h"
#include "gui/editor/visibility/FindingList.h"
#include "gui/editor/widgets/Commands.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QScrollArea>

namespace kiln {

VisibilityDialog::VisibilityDialog(Workspace& workspace, PlaySession& play, Viewport& viewport, QWidget* parent)
    : QDialog(parent)
    , m_workspace(&workspace)
    , m_play(&play)
    , m_viewport(&viewport)
    , m_inEditor(new FindingList(workspace))
    , m_inGame(new FindingList(workspace))
{
    m_inEditor->setObjectName("inEditor");
    m_inGame->setObjectName("inGame");
    auto* scroll = new QScrollArea;
    scroll->setWidgetResizable(true);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setWidget(new QWidget);
    auto* lists = new QVBoxLayout(scroll->widget());
    lists->setContentsMargins(4, 4, 4, 4);
    lists->setSpacing(18);
    lists->addWidget(m_inEditor);
    lists->addWidget(m_inGame);
    lists->addStretch(1);

    auto* buttons = new QDialogButtonBox;
    connect(buttons->addButton(tr("Measure Again"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            &VisibilityDialog::measure);
    connect(buttons->addButton(tr("Close"), QDialogButtonBox::RejectRole), &QPushButton::clicked, this,
            &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(scroll, 1);
    layout->addWidget(buttons);
    resize(500, 340);

    // A measurement takes several frames' time, so it waits until a drag has come to rest.
    constexpr int restMilliseconds = 300;
    m_delay.setSingleShot(true);
    m_delay.setInterval(restMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &VisibilityDialog::measure);
    connect(&workspace, &Workspace::stageChanged, this, &VisibilityDialog::measureSoon);
    connect(&viewport.viewpoint(), &Viewpoint::changed, this, &VisibilityDialog::measureSoon);
    connect(&play.game(), &GameProcess::stateChanged, this, &VisibilityDialog::measureSoon);
    connect(&workspace, &Workspace::opened, this, &QDialog::reject);
    connect(&play.game(), &GameProcess::visibilityMeasured, this, [this](ObjectId object, const std::string& json) {
        if (object == m_object)
            m_inGame->display(tr("In the running game"), m_object, findingsFromJson(json));
    });
}

QAction* VisibilityDialog::makeAction(Workspace& workspace, PlaySession& play, Viewport& viewport, QWidget* window)
{
    QAction* action = makeCommand(window, "why-hidden", tr("&Why Can't I See This?"), {}, [&, window] {
        auto* dialog = window->findChild<VisibilityDialog*>();
        (dialog ? dialog : new VisibilityDialog(workspace, play, viewport, window))
            ->askAbout(workspace.selection().back());
    });
    action->setIcon(theme::icon("eye"));
    const auto refresh = [&, action] { action->setEnabled(viewport.canvas() && !workspace.selection().empty()); };
    connect(&workspace, &Workspace::selectionChanged, action, refresh);
    refresh();
    return action;
}

void VisibilityDialog::askAbout(ObjectId object)
{
    m_object = object;
    setWindowTitle(tr("Why Can't I See “%1”?").arg(toQt(m_workspace->scene().find(object)->label())));
    m_inGame->display({}, {}, {});
    show();
    raise();
    measure();
}

void VisibilityDialog::measureSoon()
{
    if (isVisible() && !(m_play->isPlaying() && m_delay.isActive())) // A game never comes to rest.
        m_delay.start();
}

void VisibilityDialog::measure()
{
    m_delay.stop();
    SceneCanvas& canvas = *m_viewport->canvas();
    Stage& stage = m_workspace->stage();
    Inquiry inquiry{&stage,
                    &m_workspace->document(),
                    &m_workspace->diagnostics(),
                    m_viewport->viewpoint().projection().view(),
                    canvas.deviceSize(),
                    std::bind_front(&SceneCanvas::measure, &canvas)};
    m_inEditor->display(tr("In the editor's view"), m_object, inquiry.about(m_object));

    if (m_play->isPlaying())
        return m_play->game().askVisibility(m_object);
    inquiry.view.reset();
    inquiry.size = gameSize();
    m_inGame->display(stage.extractor().cameraView() ? tr("From the game's camera, at the start")
                                                     : tr("In the game, which has no camera"),
                      m_object, inquiry.about(m_object));
}

glm::ivec2 VisibilityDialog::gameSize() const
{
    Diagnostics ignored; // Playing reports them.
    const Result<Project> project = Project::open(m_workspace->document().files(), {}, ignored);
    const ProjectSettings settings = project ? project->settings : ProjectSettings();
    return {settings.width, settings.height};
}

} // namespace kiln
