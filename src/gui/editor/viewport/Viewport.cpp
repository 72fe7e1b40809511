#include "gui/editor/viewport/Viewport.h"

#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/timeline/ClipDisplay.h"
#include "gui/editor/viewport/Poses.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/draw/Overlay.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"
#include "gui/editor/viewport/draw/SceneCanvas.h"
#include "gui/editor/viewport/input/Flight.h"
#include "gui/editor/viewport/input/Navigation.h"
#include "gui/editor/viewport/input/Selecting.h"
#include "gui/editor/viewport/input/TransformDrag.h"
#include "gui/editor/viewport/input/ViewBrush.h"

#include <QApplication>
#include <QMouseEvent>

#include <ranges>
#include <unordered_set>

namespace kiln {
namespace {

constexpr float clickPixels = 3.0f;
/// In a larger selection, the cones and ranges of lights would only hide each other.
constexpr std::size_t mostSelectedWithLines = 16;

Pointer pointerOf(const QMouseEvent& event)
{
    return {toGlm(event.localPos()), event.modifiers()};
}

/// Platforms disagree on whether the event of a modifier key already counts that key.
Qt::KeyboardModifiers modifiersAfter(const QKeyEvent& event)
{
    Qt::KeyboardModifiers modifiers = event.modifiers();
    if (event.key() == Qt::Key_Shift)
        modifiers.setFlag(Qt::ShiftModifier, event.type() == QEvent::KeyPress);
    if (event.key() == Qt::Key_Control)
        modifiers.setFlag(Qt::ControlModifier, event.type() == QEvent::KeyPress);
    return modifiers;
}

} // namespace

Viewport::Viewport(Workspace& workspace, bool withOpenGl, QWidget* parent)
    : QWidget(parent)
    , m_workspace(&workspace)
    , m_viewpoint(workspace)
    , m_canvas(withOpenGl ? std::make_unique<SceneCanvas>(workspace, m_viewpoint, this) : nullptr)
    , m_picker(workspace, m_viewpoint, m_canvas.get())
    , m_overlay(new Overlay([this](OverlayPainter& painter) { paintOverlay(painter); }, this))
{
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(160, 120);

    connect(&workspace, &Workspace::documentReplaced, this, &Viewport::cancelInteraction);
    connect(&workspace, &Workspace::stageChanged, this, &Viewport::placeGizmo);
    connect(&workspace, &Workspace::runningChanged, this, &Viewport::placeGizmo);
    connect(&workspace, &Workspace::selectionChanged, this, &Viewport::placeGizmo);
    connect(&m_viewpoint, &Viewpoint::changed, m_overlay, qOverload<>(&QWidget::update));
    placeGizmo();
}

Viewport::~Viewport() = default;

void Viewport::setBrush(ViewBrush& brush)
{
    m_brush = &brush;
    connect(m_brush, &ViewBrush::changed, this, &Viewport::placeGizmo);
    connect(m_brush, &ViewBrush::draftChanged, this, [this] {
        if (m_canvas)
            m_canvas->update();
    });
}

void Viewport::putBrushDown()
{
    if (m_brush)
        m_brush->putDown();
}

bool Viewport::holdsBrush() const
{
    return m_brush && m_brush->isInHand();
}

void Viewport::setOptions(const Options& options)
{
    m_options = options;
    m_picker.setMarkersVisible(options.showsMarkers);
    if (m_canvas) {
        m_canvas->setGridVisible(options.showsGrid);
        m_canvas->setFiltersVisible(options.showsFilters);
        m_canvas->setAllCollidersVisible(options.showsAllColliders);
        m_canvas->setWireframe(options.showsWireframe);
        m_canvas->clock().setRunning(options.animates);
    }
    placeGizmo();
}

void Viewport::beginModal(const std::function<std::unique_ptr<Interaction>(const Pointer&)>& make, const QString& hint,
                          const QList<QKeySequence>& endKeys)
{
    if (!isVisible() || QApplication::activePopupWidget()) // The view's keys still arrive under an open menu.
        return;
    cancelInteraction();
    if (QApplication::activeWindow() != window()) // A floating dock has the keyboard.
        activateWindow();
    setFocus(Qt::OtherFocusReason);
    m_pointer = m_pointer.value_or(Pointer{toGlm(mapFromGlobal(QCursor::pos())), {}});
    m_interaction = make(*m_pointer);
    if (!m_interaction)
        return;
    m_press = {Qt::NoButton, *m_pointer, true};
    m_modalHint = hint;
    m_modalEndKeys = endKeys + QList<QKeySequence>{Qt::Key_Return, Qt::Key_Enter};
    grabMouse();
}

bool Viewport::event(QEvent* event)
{
    // While a button is down, W flies instead of choosing a tool, and nothing can undo or delete under a drag.
    // The type comes first, since other events arrive before the members are made.
    if (event->type() == QEvent::ShortcutOverride && m_press) {
        event->accept();
        return true;
    }
    if ((event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) && m_press) {
        handleKey(*static_cast<QKeyEvent*>(event));
        return true;
    }
    return QWidget::event(event);
}

void Viewport::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_canvas)
        m_canvas->resize(size());
    m_overlay->resize(size());
    m_viewpoint.resize({width(), height()});
}

void Viewport::mousePressEvent(QMouseEvent* event)
{
    setFocus(Qt::MouseFocusReason);
    if (m_press && m_press->button != event->button()) {
        if (event->button() == Qt::RightButton)
            cancelInteraction();
        else if (event->button() == Qt::LeftButton && isModal())
            finishModal();
        return;
    }
    cancelInteraction(); // In case a release never came.
    m_pointer = pointerOf(*event);
    m_press = {event->button(), *m_pointer};
    if (event->button() == Qt::RightButton)
        m_interaction = std::make_unique<Flight>(m_viewpoint, *this, *m_pointer);
    else if (event->button() == Qt::LeftButton && holdsBrush() && !(event->modifiers() & Qt::AltModifier)
             && !Compass(m_viewpoint.projection()).contains(m_pointer->pixel))
        m_interaction = m_brush->beginStroke(*m_pointer);
}

void Viewport::mouseMoveEvent(QMouseEvent* event)
{
    const Pointer pointer = pointerOf(*event);
    if (m_press && glm::distance(pointer.pixel, m_press->start.pixel) > clickPixels) {
        m_press->isUsed = true;
        if (!m_interaction)
            m_interaction = beginDrag(*m_press);
    }
    hover(pointer);
    if (m_interaction) {
        m_interaction->move(pointer);
        m_overlay->update();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_press || m_press->button != event->button())
        return;
    const Press press = *std::exchange(m_press, std::nullopt);
    if (const auto interaction = std::move(m_interaction))
        interaction->finish();
    else if (press.button == Qt::LeftButton && !(press.start.modifiers & Qt::AltModifier))
        click(press.start);
    if (press.button == Qt::RightButton && !press.isUsed)
        emit menuRequested(event->globalPos());
    m_overlay->update();
}

void Viewport::wheelEvent(QWheelEvent* event)
{
    const float notches = static_cast<float>(event->angleDelta().y()) / int{QWheelEvent::DefaultDeltasPerStep};
    if (m_press)
        m_press->isUsed = true;
    if (m_interaction)
        m_interaction->wheel(notches);
    else if (!m_press && notches != 0.0f)
        Navigation::zoom(m_viewpoint, notches);
}

void Viewport::leaveEvent(QEvent* /*event*/)
{
    if (!m_press)
        hover(std::nullopt);
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/)
{
    cancelInteraction();
}

void Viewport::dragEnterEvent(QDragEnterEvent* event)
{
    // Only ever a copy: after a move, the source would delete the files.
    const bool copies = event->possibleActions().testFlag(Qt::CopyAction);
    m_drop = copies ? FileDrop::of(*event->mimeData(), *m_workspace, m_picker) : std::nullopt;
    dragMoveEvent(event);
}

void Viewport::dragMoveEvent(QDragMoveEvent* event)
{
    event->setAccepted(m_drop.has_value());
    if (!m_drop)
        return;
    event->setDropAction(Qt::CopyAction);
    m_drop->moveTo(toGlm(event->posF()));
    m_overlay->update();
}

void Viewport::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_drop.reset();
    m_overlay->update();
}

void Viewport::dropEvent(QDropEvent* event)
{
    m_overlay->update();
    std::optional<FileDrop> files = std::exchange(m_drop, std::nullopt);
    event->setAccepted(files.has_value());
    if (!files)
        return;
    event->setDropAction(Qt::CopyAction);
    setFocus(Qt::MouseFocusReason);
    files->moveTo(toGlm(event->posF()));
    files->drop();
}

void Viewport::handleKey(const QKeyEvent& event)
{
    m_press->isUsed = true;
    const QKeySequence key(event.key() | static_cast<int>(event.modifiers() & ~Qt::KeypadModifier));
    const bool isNewPress = event.type() == QEvent::KeyPress && !event.isAutoRepeat();
    if (event.key() == Qt::Key_Escape) {
        cancelInteraction();
    } else if (isModal() && isNewPress && (m_modalEndKeys.contains(key) || m_modalEndKeys.contains(event.key()))) {
        finishModal();
    } else if (m_interaction) {
        m_pointer->modifiers = modifiersAfter(event);
        m_interaction->move(*m_pointer);
        m_interaction->key(event);
        m_overlay->update();
    }
}

std::unique_ptr<Interaction> Viewport::beginDrag(const Press& press)
{
    const glm::vec2 start = press.start.pixel;
    const Projection projection = m_viewpoint.projection();
    if (press.button == Qt::MiddleButton || press.start.modifiers & Qt::AltModifier)
        return std::make_unique<Navigation>(m_viewpoint, start);
    if (press.button != Qt::LeftButton)
        return nullptr;
    if (Compass(projection).contains(start))
        return std::make_unique<Navigation>(m_viewpoint, start);
    if (const std::optional<Handle> handle = handleAt(start)) {
        const GizmoDrag drag(*m_gizmo, *handle, projection, start);
        return std::make_unique<TransformDrag>(*m_workspace, drag, m_options.snaps);
    }
    return std::make_unique<BoxSelection>(*m_workspace, m_picker, start);
}

void Viewport::click(const Pointer& pointer)
{
    const Compass compass(m_viewpoint.projection());
    if (const std::optional<Side> side = compass.knobAt(pointer.pixel)) {
        m_viewpoint.steer(
            [&side](EditorCamera& camera) { camera.lookFrom(camera.side() == side ? opposite(*side) : *side); });
    } else if (!compass.contains(pointer.pixel)) {
        // A slip on an arrow or a ring must not lose the selection; the middle handle lies over icons, so it may.
        const bool onMiddle = m_options.tool != Tool::Rotate && handleAt(pointer.pixel) == Handle{};
        if (!handleAt(pointer.pixel) || onMiddle || pointer.modifiers)
            selectByClick(*m_workspace, m_picker, pointer);
    }
}

void Viewport::finishModal()
{
    releaseMouse();
    m_press.reset();
    std::exchange(m_interaction, nullptr)->finish();
    m_overlay->update();
}

void Viewport::cancelInteraction()
{
    if (isModal())
        releaseMouse();
    m_press.reset();
    if (const auto interaction = std::move(m_interaction))
        interaction->cancel();
    m_overlay->update();
}

void Viewport::hover(const std::optional<Pointer>& pointer)
{
    const Compass compass(m_viewpoint.projection());
    const auto highlightUnder = [&](const std::optional<Pointer>& place) {
        const glm::vec2 pixel = place ? place->pixel : glm::vec2(-Gizmo::size);
        return std::tuple(handleAt(pixel), compass.contains(pixel), compass.knobAt(pixel));
    };
    if (holdsBrush() || highlightUnder(m_pointer) != highlightUnder(pointer))
        m_overlay->update();
    m_pointer = pointer;
}

std::optional<Handle> Viewport::handleAt(glm::vec2 pixel) const
{
    return m_gizmo ? m_gizmo->handleAt(m_viewpoint.projection(), pixel) : std::nullopt;
}

void Viewport::placeGizmo()
{
    m_gizmo = gizmoFor(posesOfSelection(*m_workspace), m_workspace->selection(), m_options.tool, m_options.localAxes);
    if (holdsBrush())
        m_gizmo.reset();
    m_overlay->update();
}

void Viewport::updateOverlay()
{
    m_overlay->update();
}

void Viewport::paintOverlay(OverlayPainter& painter) const
{
    const Projection projection = m_viewpoint.projection();
    const auto pointer = m_pointer && !m_interaction ? std::optional(m_pointer->pixel) : std::nullopt;

    paintClipPath(painter, projection);
    paintMarkers(painter, projection);
    for (const auto& paint : m_painters)
        paint(painter);
    if (pointer && holdsBrush())
        m_brush->paintRing(painter, *pointer);
    if (m_gizmo && (!m_interaction || m_interaction->showsGizmo()))
        painter.drawGizmo(*m_gizmo, projection, pointer ? handleAt(*pointer) : std::nullopt);
    painter.drawCompass(Compass(projection), pointer);
    painter.drawCaption(m_viewpoint.description());
    if (isModal())
        painter.drawHint(m_modalHint);
    if (m_interaction)
        m_interaction->paint(painter);
    if (m_drop)
        m_drop->paint(painter, projection);
}

void Viewport::paintClipPath(OverlayPainter& painter, const Projection& projection) const
{
    World& world = m_workspace->stage().world();
    const ClipPath& path = ClipDisplay::of(*m_workspace).path;
    const Object object = path.keys.empty() ? Object() : world.find(path.object);
    if (!object)
        return;
    const glm::mat4 parent = object.parent() ? world.worldMatrix(object.parent().slot()) : glm::mat4(1.0f);
    const auto toWorld = [&parent](glm::vec3 point) { return glm::vec3(parent * glm::vec4(point, 1.0f)); };
    for (std::vector<glm::vec3> run : path.runs) {
        std::ranges::transform(run, run.begin(), toWorld);
        painter.drawWire(run, projection, theme::warning);
    }
    for (const ClipPath::Stop& key : path.keys) {
        if (const std::optional<glm::vec2> pixel = projection.project(toWorld(key.position)))
            painter.drawDiamond(*pixel, key.isSelected ? theme::selection : theme::text);
    }
}

void Viewport::paintMarkers(OverlayPainter& painter, const Projection& projection) const
{
    const World& world = m_workspace->stage().world();
    const std::unordered_set<ObjectId> selection(m_workspace->selection().begin(), m_workspace->selection().end());
    const auto isSelected = [&](const Marker& marker) { return selection.contains(world.idOf(marker.slot)); };
    if (selection.size() <= mostSelectedWithLines) {
        for (const Marker& marker : m_picker.markers() | std::views::filter(isSelected)) {
            for (const auto& line : markerLines(marker, world, projection))
                painter.drawWire(line, projection, theme::selection);
        }
    }
    for (const MarkerShape& shape : markerShapes(m_picker.markers(), projection))
        painter.drawMarker(shape, isSelected(shape.marker));
}

} // namespace kiln
