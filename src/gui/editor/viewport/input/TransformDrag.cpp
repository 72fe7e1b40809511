#include "gui/editor/viewport/input/TransformDrag.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"

namespace kiln {

TransformDrag::TransformDrag(Workspace& workspace, const GizmoDrag& drag, bool snaps)
    : m_drag(drag)
    , m_gesture(workspace)
    , m_snaps(snaps)
{
    workspace.beginGesture();
}

void TransformDrag::move(const Pointer& pointer)
{
    m_pixel = pointer.pixel;
    m_drag.moveTo(pointer.pixel, m_snaps != pointer.modifiers.testFlag(Qt::ControlModifier));
    m_gesture.apply(TransformGesture::labelOf(m_drag.gizmo().tool), m_drag.change());
}

void TransformDrag::paint(OverlayPainter& painter) const
{
    painter.drawGizmoDrag(m_drag, m_pixel);
}

} // namespace kiln
