#pragma once

#include "gui/editor/viewport/input/Interaction.h"
#include "gui/editor/viewport/math/GizmoDrag.h"
#include "gui/editor/viewport/math/Manipulation.h"

namespace kiln {

class Workspace;

/// Moves, turns or scales the selection by a gizmo's handle, as one undo step.
class TransformDrag : public Interaction {
public:
    /// Holding Ctrl does the opposite of `snaps`.
    TransformDrag(Workspace& workspace, const GizmoDrag& drag, bool snaps);

    void move(const Pointer& pointer) override;
    void finish() override;
    void cancel() override;
    void paint(OverlayPainter& painter) const override;
    bool showsGizmo() const override { return false; }

private:
    Workspace* m_workspace;
    GizmoDrag m_drag;
    Scene m_poses; ///< As the drag has left them so far.
    Manipulation m_manipulation;
    bool m_snaps;
    glm::vec2 m_pixel{0.0f};
};

} // namespace kiln
