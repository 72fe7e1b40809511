#pragma once

#include "core/base/Recycled.h"
#include "logic/brick/Linker.h"

class btConvexShape;
class btTransform;

namespace kiln {
class Physics;
}

namespace kiln::logic {

class ObjectIndex;

/// Finds what is in a region around an object.
///
/// Given a tag, that is every awake object with it: by its shape if it has a body, and by its origin if not. With no
/// tag it is the dynamic, kinematic and character bodies, since the floor is near everything.
class RegionSearch {
public:
    struct Region {
        const btConvexShape& shape;
        const btTransform& place;
        std::function<bool(glm::vec3)> contains; ///< The same region, for points in the world.
    };

    explicit RegionSearch(World& world);

    /// Nearest first. `center` and what it carries are left out.
    RecycledVector<Hit> find(Object center, const Region& region, std::string_view tag) const;
    RecycledVector<Hit> findWithin(Object center, float radius, std::string_view tag) const;

private:
    Physics* m_physics;
    ObjectIndex* m_index;
};

/// Makes a sensor's reading of what it found.
Reading readingOf(RecycledVector<Hit> hits, const Probe& probe);

} // namespace kiln::logic
