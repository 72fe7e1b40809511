#pragma once

#include "gui/editor/viewport/input/Interaction.h"
#include "gui/editor/viewport/input/TransformGesture.h"
#include "gui/editor/viewport/math/KeyedChange.h"

namespace kiln {

/// Moves, turns or scales the selection with no button held, as G, R and S do in Blender. It is one undo step.
class KeyedTransform : public Interaction {
public:
    /// Holding Ctrl does the opposite of `snaps`.
    /// If a gesture is open, it has just made the objects. This joins it, and cancelling leaves them where they began.
    KeyedTransform(Workspace& workspace, KeyedChange change, bool snaps);

    void move(const Pointer& pointer) override;
    void key(const QKeyEvent& event) override;
    void finish() override;
    void cancel() override;
    void paint(OverlayPainter& painter) const override;
    bool showsGizmo() const override { return false; }

private:
    void apply(const TransformChange& change);

    Workspace* m_workspace;
    KeyedChange m_change;
    TransformGesture m_gesture;
    bool m_snaps;
    bool m_movesCopies;
    std::optional<glm::vec2> m_pixel;
};

} // namespace kiln
