#pragma once

#include "gui/editor/viewport/math/Geometry.h"
#include "gui/editor/viewport/math/Projection.h"

namespace kiln {

enum class Tool { Select, Move, Rotate, Scale };

/// A part of a gizmo that can be dragged.
struct Handle {
    enum class Kind {
        Axis,  ///< Moves or scales along the axis, or turns about it.
        Plane, ///< Moves in the plane that the axis is normal to.
        View,  ///< Moves or turns in the plane of the picture, or scales evenly.
    };

    Kind kind = Kind::View;
    int axis = 0;

    bool operator==(const Handle&) const = default;
};

/// A handle on screen. Drawing and hit testing both use this, so what is seen is what is hit.
struct HandleShape {
    Handle handle;
    Path line;
    Path area;          ///< Convex.
    float depth = 0.0f; ///< In metres from the eye.
};

/// The handles of one tool at one place. They have the same size on screen at any distance.
struct Gizmo {
    /// The length of an axis, in pixels.
    static constexpr float size = 96.0f;
    /// The radii of the rotation rings, as shares of `size`.
    static constexpr float ringRadius = 0.85f;
    static constexpr float viewRingRadius = 1.0f;

    Tool tool = Tool::Move;
    glm::vec3 origin{0.0f};
    glm::mat3 axes{1.0f}; ///< Orthonormal, and left-handed for a mirrored object.

    /// Farthest first. An axis that points at the eye and a plane seen edge-on cannot be dragged, and are left out.
    std::vector<HandleShape> shapes(const Projection& projection) const;
    std::optional<Handle> handleAt(const Projection& projection, glm::vec2 pixel) const;
};

} // namespace kiln
