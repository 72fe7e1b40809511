#pragma once

#include "gui/editor/viewport/input/Interaction.h"
#include "gui/editor/viewport/input/TransformGesture.h"
#include "gui/editor/viewport/math/GizmoDrag.h"

namespace kiln {

/// Moves, turns or scales the selection by a gizmo's handle, as one undo step.
class TransformDrag : public Interaction {
public:
    /// Holding Ctrl does the opposite of `snaps`.
    TransformDrag(Workspace& workspace, const GizmoDrag& drag, bool snaps);

    void move(const Pointer& pointer) override;
    void finish() override { m_gesture.finish(); }
    void cancel() override { m_gesture.cancel(); }
    void paint(OverlayPainter& painter) const override;
    bool showsGizmo() const override { return false; }

private:
    GizmoDrag m_drag;
    TransformGesture m_gesture;
    bool m_snaps;
    glm::vec2 m_pixel{0.0f};
};

} // namespace kiln
