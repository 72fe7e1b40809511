#include "gui/editor/interface/InterfacePreview.h"

#include "core/interface/Elements.h"
#include "core/project/Project.h"
#include "game/Playthrough.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/theme/Theme.h"
#include "gui/player/GlSupport.h"
#include "gui/player/Player.h"
#include "gui/player/hud/Interfaces.h"
#include "gui/player/hud/QuickScene.h"
#include "import/ImportProcess.h"
#include "render/Renderer.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickItem>
#include <QRegularExpression>
#include <QTimer>

namespace kiln {
namespace {

ProjectSettings settingsOf(const ProjectFiles& files)
{
    Diagnostics unheard;
    const Result<Project> project = Project::open(files, std::string(Project::fileName), unheard);
    return project ? project->settings : ProjectSettings();
}

/// The editor has said what else is wrong with the scene.
bool isOfInterface(const Diagnostic& diagnostic)
{
    static const QRegularExpression script(R"(\.(qml|ui|js)\b)");
    return QString::fromStdString(diagnostic.text()).contains(script);
}

} // namespace

struct InterfacePreview::Run {
    explicit Run(Workspace& workspace)
        : diagnostics(
              [&workspace](const Diagnostic& each) {
                  if (isOfInterface(each))
                      workspace.diagnostics().report(each);
              },
              [&workspace](const Diagnostic& each) {
                  if (isOfInterface(each))
                      workspace.diagnostics().withdraw(each.location.file);
              })
        , playthrough(workspace.document(), settingsOf(workspace.document().files()), {.headless = true, .seed = 1}, {},
                      importer, diagnostics)
    {}

    Diagnostics diagnostics;
    ImportProcess importer;
    Playthrough playthrough;
    Offscreen picture;
    Blitter blitter;
    std::unique_ptr<Player> player;
};

InterfacePreview::InterfacePreview(Workspace& workspace, QWidget* parent)
    : QOpenGLWidget(parent)
    , m_workspace(&workspace)
    , m_looker(new QTimer(this))
{
    setFormat(glFormat());
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&workspace, &Workspace::documentReplaced, this, &InterfacePreview::stop);
    connect(&workspace, &Workspace::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace, &Workspace::edited, this, [this](const Edit& edit) {
        if (m_run)
            m_run->playthrough.game().post(edit);
        update();
    });
    connect(m_looker, &QTimer::timeout, this, &InterfacePreview::look);
}

InterfacePreview::~InterfacePreview()
{
    disconnect(m_contextWatch);
    stop();
}

void InterfacePreview::setWindowSize(QSize size)
{
    m_windowSize = size;
    update();
}

void InterfacePreview::setRunsProject(bool runs)
{
    m_runsProject = runs;
    stop();
}

void InterfacePreview::showEvent(QShowEvent* event)
{
    QOpenGLWidget::showEvent(event);
    m_looker->start(50);
}

void InterfacePreview::hideEvent(QHideEvent* event)
{
    QOpenGLWidget::hideEvent(event);
    m_looker->stop();
    stop();
}

void InterfacePreview::initializeGL()
{
    m_contextWatch = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &InterfacePreview::stop);
}

void InterfacePreview::start()
{
    m_run = std::make_unique<Run>(*m_workspace);
    auto player = Player::create(m_run->playthrough,
                                 {.size = {1, 1}, .role = PlayerSetup::Role::Preview, .runsProject = m_runsProject});
    if (player)
        m_run->player = std::move(*player);
    else
        m_workspace->diagnostics().error(player.error());
}

void InterfacePreview::stop()
{
    makeCurrent();
    m_run.reset();
    m_spots.clear();
    update();
}

void InterfacePreview::look()
{
    if (!m_run || !m_run->player)
        return;
    Game& game = m_run->playthrough.game();
    Interfaces* interfaces = m_run->player->interfaces();
    if (++m_looks % 10 == 0) {
        const ProjectSettings now = settingsOf(m_workspace->document().files());
        const ProjectSettings& then = game.options().project;
        if (std::tie(now.width, now.height, now.scaling) != std::tie(then.width, then.height, then.scaling))
            return stop();
        makeCurrent();
        if (interfaces)
            interfaces->reloadChanged();
    }
    if ((interfaces && interfaces->screen().hasChanged() && !interfaces->mounts().empty())
        || !game.stage().assets().loading().empty())
        update();
}

QRect InterfacePreview::frame() const
{
    constexpr QMargins room(16, 16, 16, 16);
    const QSize wanted = m_run->player->framing().window;
    QRect frame({}, wanted.scaled(size().shrunkBy(room).boundedTo(wanted), Qt::KeepAspectRatio).expandedTo({1, 1}));
    frame.moveCenter(rect().center());
    return frame;
}

QTransform InterfacePreview::fromView() const
{
    if (!m_run || !m_run->player)
        return {};
    const Framing& framing = m_run->player->framing();
    const QRectF shown = QRectF(scaledPart(framing.area, framing.window, frame().size())).translated(frame().topLeft());
    return QTransform::fromTranslate(shown.x(), shown.y())
        .scale(shown.width() / framing.view.width(), shown.height() / framing.view.height());
}

void InterfacePreview::paintGL()
{
    if (!m_run)
        start();
    if (!m_run->player)
        return;
    Player& player = *m_run->player;
    const ProjectSettings& settings = m_run->playthrough.game().options().project;
    player.resize(m_windowSize.isValid() ? m_windowSize : QSize(settings.width, settings.height));
    player.updateHud();
    openSelectedMenus();

    const QSize pixels = size() * devicePixelRatioF();
    const QRect area = scaledPart(frame(), size(), pixels);
    player.draw(m_run->picture.begin(area.size(), antialiasingSamples));
    const unsigned texture = m_run->picture.end();
    QOpenGLFunctions& gl = *context()->functions();
    gl.glBindFramebuffer(GL_FRAMEBUFFER, defaultFramebufferObject());
    gl.glClearColor(theme::field.redF(), theme::field.greenF(), theme::field.blueF(), 1);
    gl.glClear(GL_COLOR_BUFFER_BIT);
    m_run->blitter.draw(texture, {defaultFramebufferObject(), {pixels.width(), pixels.height()}}, Blitter::Mix::Replace,
                        area);
    findSpots();
    emit drawn();
}

/// A menu would hide all else, so it is open only while it, or what is in it, is selected.
void InterfacePreview::openSelectedMenus()
{
    World& world = m_run->playthrough.game().world();
    if (!m_run->player->interfaces())
        return;
    for (const std::unique_ptr<HudMount>& mount : m_run->player->interfaces()->mounts()) {
        if (mount->plan().component != &componentType<HudMenu>() || !mount->root())
            continue;
        mount->root()->setProperty(
            "isOpen", std::ranges::any_of(m_workspace->selection(), [&](ObjectId id) {
                return world.find(id) && world.isWithin(world.find(id).slot(), mount->plan().owner.get().slot());
            }));
    }
}

void InterfacePreview::findSpots()
{
    m_spots.clear();
    if (!m_run->player->interfaces())
        return;
    const auto areaOf = [](const QQuickItem& item) { return item.mapRectToScene({{}, item.size()}); };
    std::vector<Spot> inMenus;
    for (const std::unique_ptr<HudMount>& mount : m_run->player->interfaces()->mounts()) {
        const HudMount::Plan& plan = mount->plan();
        const auto* placed =
            mount->root() && plan.source.empty() ? mount->root()->property("placed").value<QQuickItem*>() : nullptr;
        if (!placed || !placed->isVisible())
            continue;
        const bool isInFront = plan.menu != noSlot || plan.component == &componentType<HudMenu>();
        (isInFront ? inMenus : m_spots)
            .push_back({plan.owner.get().id(), plan.component->type->name, areaOf(*placed),
                        plan.menu == noSlot ? areaOf(*mount->outermost()) : QRectF()});
    }
    m_spots.insert(m_spots.end(), inMenus.begin(), inMenus.end());
}

} // namespace kiln
