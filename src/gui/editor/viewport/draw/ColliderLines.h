#pragma once

#include "core/draw/DebugLines.h"
#include "core/world/Column.h"

#include <QObject>

namespace kiln {

class PhysicsPreview;
class Workspace;

/// Adds the colliders, joints and navigation mesh of the selection, or of everything, to the stage's DrawList.
/// They are worked out again only after a change, and not as the view moves.
class ColliderLines : public QObject {
public:
    explicit ColliderLines(Workspace& workspace);
    ~ColliderLines() override;

    /// Returns whether that is a change.
    bool setShowsAll(bool all);

    /// Call before the stage is extracted. `selected` includes the objects below the selection.
    void update(std::span<const Slot> selected);

private:
    void attach();

    Workspace* m_workspace;
    std::unique_ptr<PhysicsPreview> m_preview;
    std::vector<DrawLine> m_lines;
    DebugLines::Ticket m_ticket;
    bool m_showsAll = false;
    bool m_isStale = true;
};

} // namespace kiln
