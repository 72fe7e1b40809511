#pragma once

#include "core/components/Transform.h"
#include "core/scene/Edit.h"
#include "gui/editor/viewport/math/Gizmo.h"
#include "gui/editor/viewport/math/TransformChange.h"

#include <span>

namespace kiln {

/// Which way an object's axes point in the world: all the turns and mirrors of its ancestry, without the stretching.
/// It is orthonormal whatever the scales are. The identity for an empty id.
glm::mat3 worldAxes(const Scene& scene, ObjectId id);

/// At the pivot of the selection, with the axes of its last object if `localAxes`. Empty if nothing is selected.
/// Scaling always has those axes, since any others would shear.
std::optional<Gizmo> gizmoFor(const Scene& scene, std::span<const ObjectId> selection, Tool tool, bool localAxes);

/// Puts an object where a view's eye is, looking the same way.
Edits alignToView(const Scene& scene, ObjectId id, const View& view);

/// Objects as they were before a drag, so that each step of the drag starts from there and no error adds up.
class Manipulation {
public:
    /// An object below another of `ids` follows that one, and is not changed itself.
    Manipulation(const Scene& scene, std::span<const ObjectId> ids);

    /// The mean of the objects' origins.
    glm::vec3 pivot() const;

    /// What takes the scene, as it is now, to the start with `change` applied. Nothing is ever sheared: an object
    /// that is at an angle to a scale takes it on its own nearest axis.
    Edits edits(const Scene& scene, const TransformChange& change) const;

private:
    struct Start {
        ObjectId id;
        Transform local;
        glm::vec3 origin;     ///< In the world.
        glm::mat3 axes;       ///< See worldAxes().
        glm::mat3 parentAxes; ///< See worldAxes().
        glm::mat3 toParent;   ///< For offsets in the world.
    };

    static Transform changed(const Start& start, const TransformChange& change);

    std::vector<Start> m_starts;
};

} // namespace kiln
