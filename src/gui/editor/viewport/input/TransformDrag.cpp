#include "gui/editor/viewport/input/TransformDrag.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/Poses.h"
#include "gui/editor/viewport/draw/OverlayPainter.h"

namespace kiln {
namespace {

QString labelOf(Tool tool)
{
    if (tool == Tool::Rotate)
        return QObject::tr("Rotate");
    return tool == Tool::Scale ? QObject::tr("Scale") : QObject::tr("Move");
}

} // namespace

TransformDrag::TransformDrag(Workspace& workspace, const GizmoDrag& drag, bool snaps)
    : m_workspace(&workspace)
    , m_drag(drag)
    , m_poses(posesOfSelection(workspace))
    , m_manipulation(m_poses, workspace.selection())
    , m_snaps(snaps)
{
    workspace.beginGesture();
}

void TransformDrag::move(const Pointer& pointer)
{
    m_pixel = pointer.pixel;
    m_drag.moveTo(pointer.pixel, m_snaps != pointer.modifiers.testFlag(Qt::ControlModifier));
    Edits edits = m_manipulation.edits(m_poses, m_drag.change());
    std::erase_if(edits, [this](const Edit& edit) { return !std::get<SetField>(edit).check(m_workspace->scene()); });
    if (edits.empty() || !m_workspace->apply(labelOf(m_drag.gizmo().tool), edits))
        return;
    for (const Edit& edit : edits)
        std::get<SetField>(edit).applyTo(m_poses);
}

void TransformDrag::finish()
{
    // A drag that ends where it began leaves nothing to undo.
    if (m_drag.change().isNothing())
        m_workspace->cancelGesture();
    else
        m_workspace->endGesture();
}

void TransformDrag::cancel()
{
    m_workspace->cancelGesture();
}

void TransformDrag::paint(OverlayPainter& painter) const
{
    painter.drawGizmoDrag(m_drag, m_pixel);
}

} // namespace kiln
