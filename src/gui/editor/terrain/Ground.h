#pragma once

#include "core/scene/ObjectId.h"
#include "core/terrain/Terrain.h"
#include "core/world/Column.h"

namespace kiln {

class OverlayPainter;
class Projection;
class Workspace;
struct Heightmap;

/// The terrain of the active object, as it is now. Places on it are in its Heightmap's space.
struct Ground {
    /// Empty unless the active object has a Terrain.
    static std::optional<Ground> of(Workspace& workspace);

    ObjectId object;
    Slot slot = noSlot;
    Terrain terrain;
    std::shared_ptr<const Heightmap> map;
    std::optional<Error> fault; ///< Of its file, which must then be left alone.
    glm::mat4 toWorld{1.0f};

    std::optional<glm::vec3> pointAt(const Projection& projection, glm::vec2 pixel) const;
    /// Of a brush that is `size` metres across. It is never so small as to fall between the points.
    glm::vec2 radiusFor(float size) const;
    void paintRing(OverlayPainter& painter, const Projection& projection, glm::vec2 center, float size) const;
};

} // namespace kiln
