#pragma once

#include "core/draw/View.h"
#include "core/world/Column.h"

#include <optional>

namespace kiln {

class World;
struct DrawList;

struct PanelHit {
    Slot panel = noSlot;
    glm::vec2 uv{0.0f}; ///< From the interface's top left.
};

/// The Panel that a ray meets from its front and within its reach, unless something opaque is in the way.
/// Meshes count as they are at rest, and those that a shader or a skin moves hide nothing.
std::optional<PanelHit> findPanelOnRay(const World& world, const DrawList& list, const Segment& ray);

/// Where a ray meets one Panel's mesh, whatever is in the way. For a drag, which may leave the mesh: its triangles'
/// planes then count.
std::optional<glm::vec2> placeOnPanel(const DrawList& list, Slot panel, const Segment& ray);

} // namespace kiln
