#include "gui/editor/viewport/input/TransformGesture.h"

#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/Poses.h"

namespace kiln {

TransformGesture::TransformGesture(Workspace& workspace)
    : m_workspace(&workspace)
    , m_poses(posesOfSelection(workspace))
    , m_manipulation(m_poses, workspace.selection())
{}

void TransformGesture::apply(const QString& label, const TransformChange& change)
{
    m_hasChanged = !change.isNothing();
    Edits edits = m_manipulation.edits(m_poses, change);
    std::erase_if(edits, [this](const Edit& edit) { return !std::get<SetField>(edit).check(m_workspace->scene()); });
    if (edits.empty() || !m_workspace->apply(label, edits))
        return;
    for (const Edit& edit : edits)
        std::get<SetField>(edit).applyTo(m_poses);
}

void TransformGesture::finish()
{
    if (m_hasChanged)
        m_workspace->endGesture();
    else
        cancel();
}

void TransformGesture::cancel()
{
    m_workspace->cancelGesture();
}

QString TransformGesture::labelOf(Tool tool)
{
    if (tool == Tool::Rotate)
        return QObject::tr("Rotate");
    return tool == Tool::Scale ? QObject::tr("Scale") : QObject::tr("Move");
}

} // namespace kiln
