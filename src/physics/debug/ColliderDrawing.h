#pragma once

#include "core/draw/DebugLines.h"
#include "core/world/Tick.h"

namespace kiln {
struct SceneContext;
}

namespace kiln::physics {

/// Draws a running scene's colliders, joints and navigation meshes while a Colliders component or the game asks.
class ColliderDrawing final : public System {
public:
    explicit ColliderDrawing(const SceneContext& context);

    /// The work is done for each picture.
    void tick(const Tick& /*tick*/) override {}

private:
    bool isWanted() const;
    void paint(std::vector<DrawLine>& lines) const;

    const SceneContext& m_context;
    DebugLines::Ticket m_ticket;
};

} // namespace kiln::physics
