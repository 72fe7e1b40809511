#include "gui/editor/viewport/input/KeyedTransform.h"

#include "core/scene/History.h"
#include "gui/editor/QtText.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/theme/Theme.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"

#include <QKeyEvent>

namespace kiln {

KeyedTransform::KeyedTransform(Workspace& workspace, KeyedChange change, bool snaps)
    : m_workspace(&workspace)
    , m_change(std::move(change))
    , m_gesture(workspace)
    , m_snaps(snaps)
    , m_movesCopies(workspace.history().inGesture())
{
    if (!m_movesCopies)
        workspace.beginGesture();
}

void KeyedTransform::move(const Pointer& pointer)
{
    m_pixel = pointer.pixel;
    m_change.moveTo(pointer.pixel, m_snaps != pointer.modifiers.testFlag(Qt::ControlModifier));
    apply(m_change.change());
}

void KeyedTransform::key(const QKeyEvent& event)
{
    const int key = event.key();
    if (event.type() != QEvent::KeyPress || (event.isAutoRepeat() && key != Qt::Key_Backspace))
        return;
    const bool leavesOut = event.modifiers().testFlag(Qt::ShiftModifier);
    switch (key) {
    case Qt::Key_X:
    case Qt::Key_Y:
    case Qt::Key_Z: m_change.constrain({leavesOut ? Handle::Kind::Plane : Handle::Kind::Axis, key - Qt::Key_X}); break;
    case Qt::Key_G: m_change.switchTo(Tool::Move); break;
    case Qt::Key_R: m_change.switchTo(Tool::Rotate); break;
    case Qt::Key_S: m_change.switchTo(Tool::Scale); break;
    case Qt::Key_Minus: m_change.type('-'); break;
    case Qt::Key_Comma:
    case Qt::Key_Period: m_change.type('.'); break;
    case Qt::Key_Backspace: m_change.type('\b'); break;
    default:
        if (key >= Qt::Key_0 && key <= Qt::Key_9)
            m_change.type(static_cast<char>(key));
    }
    apply(m_change.change());
}

void KeyedTransform::finish()
{
    if (m_movesCopies)
        m_workspace->endGesture();
    else
        m_gesture.finish();
}

void KeyedTransform::cancel()
{
    // With no gesture open, the document is another one by now.
    if (m_movesCopies && m_workspace->history().inGesture()) {
        apply({});
        m_workspace->endGesture();
    } else {
        m_gesture.cancel();
    }
}

void KeyedTransform::paint(OverlayPainter& painter) const
{
    const Gizmo gizmo = m_change.gizmo();
    const Projection& projection = m_change.projection();
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 reach = gizmo.axes[axis] * projection.metresPerPixel(gizmo.origin) * 20000.0f;
        if (m_change.namedAxes()[axis] != 0.0f)
            painter.drawWire(std::array{gizmo.origin - reach, gizmo.origin + reach}, projection, theme::axis(axis));
    }
    if (m_pixel && gizmo.tool != Tool::Move) {
        const glm::vec3 forward = projection.view().forward();
        if (const auto pointer = projection.rayThrough(*m_pixel).hitPlane(gizmo.origin, forward))
            painter.drawWire(std::array{gizmo.origin, *pointer}, projection, theme::dimText);
    }
    painter.drawNote(toQt(m_change.readout()), m_pixel.value_or(m_change.center()));
}

void KeyedTransform::apply(const TransformChange& change)
{
    m_gesture.apply(m_movesCopies ? QObject::tr("Duplicate") : TransformGesture::labelOf(m_change.gizmo().tool),
                    change);
}

} // namespace kiln
