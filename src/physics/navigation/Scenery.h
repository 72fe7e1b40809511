#pragma once

#include "core/world/Column.h"
#include "physics/bodies/Placement.h"
#include "physics/navigation/TileBuilder.h"
#include "physics/shapes/ShapeRecipe.h"

#include <map>

namespace kiln {
class Shape;
}

namespace kiln::navigation {

/// Whether paths lead over such a body, or round it.
bool isScenery(BodyKind kind, bool isGhost);

/// The static bodies that navigation meshes are made from, and where they have changed. While it has any
/// walkway, only those count.
class Scenery {
public:
    Scenery();
    ~Scenery();

    /// Neither counts as a change if the slot is so already.
    void put(Slot slot, const ShapeRecipe& recipe, const Placement& placement, bool isWalkway);
    void remove(Slot slot);

    /// Around all of it.
    Bounds bounds() const;

    /// Where bodies have come or gone since the last call.
    std::vector<Bounds> takeChanges() { return std::exchange(m_changes, {}); }

    /// A TriangleSource.
    void collect(const Bounds& area, std::vector<Triangle>& solid) const;

private:
    struct Prop {
        ShapeRecipe recipe;
        Placement placement;
        std::unique_ptr<Shape> shape;
        Bounds bounds;
        bool isWalkway = false;
    };

    void countWalkways(int more);

    std::map<Slot, Prop> m_props;
    int m_walkways = 0;
    std::vector<Bounds> m_changes;
};

} // namespace kiln::navigation
