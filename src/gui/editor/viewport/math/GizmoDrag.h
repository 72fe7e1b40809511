#pragma once

#include "gui/editor/viewport/math/Gizmo.h"
#include "gui/editor/viewport/math/TransformChange.h"

#include <string>

namespace kiln {

/// Turns the pointer's way from where it took hold of a handle into a change of transform.
class GizmoDrag {
public:
    static constexpr double snapDegrees = 15.0;
    static constexpr double snapScale = 0.1;

    GizmoDrag(const Gizmo& gizmo, Handle handle, const Projection& projection, glm::vec2 pixel);

    /// A pointer beyond the horizon of the handle's line or plane changes nothing.
    void moveTo(glm::vec2 pixel, bool snap);

    /// As it was when the drag began.
    const Gizmo& gizmo() const { return m_gizmo; }
    const Projection& projection() const { return m_projection; }
    Handle handle() const { return m_handle; }
    const TransformChange& change() const { return m_change; }

    /// The change in words, such as "X 1.5 m".
    std::string readout() const;
    /// The held handle as the drag has changed it: moved along, drawn out, or as a whole ring.
    std::optional<HandleShape> shape() const;
    /// The sector that a turn has swept; empty for the other tools.
    Path sweep() const;

private:
    void move(glm::vec2 pixel, bool snap);
    void rotate(glm::vec2 pixel, bool snap);
    void scale(glm::vec2 pixel, bool snap);

    glm::vec3 axis() const;
    bool isRingEdgeOn() const;
    /// Which way on screen a point at the origin goes when it moves in a direction; of length 1.
    glm::vec2 onScreen(glm::vec3 direction) const;
    std::optional<glm::vec3> pointOnHandle(glm::vec2 pixel) const;
    /// The direction from the origin to where the pointer is in the ring's plane.
    glm::vec3 spokeAt(glm::vec2 pixel) const;
    /// Along the held ring from where it was taken hold of.
    Path ringPath(float degrees) const;

    Gizmo m_gizmo;
    Handle m_handle;
    Projection m_projection;
    glm::vec2 m_center;
    glm::vec2 m_start;
    glm::vec2 m_last;
    float m_radians = 0.0f; ///< Before rounding, and counting whole turns.
    TransformChange m_change;
};

} // namespace kiln
