#pragma once

#include "gui/editor/viewport/math/GizmoDrag.h"

namespace kiln {

/// A change of transform that holds no handle: the pointer steers it from anywhere, keys tie it to an axis or a plane,
/// and a typed number takes the pointer's place.
class KeyedChange {
public:
    /// `own` has the pivot and the active object's axes. `pixel` is where the pointer starts.
    KeyedChange(const Gizmo& own, bool prefersOwnAxes, const Projection& projection, glm::vec2 pixel);

    void moveTo(glm::vec2 pixel, bool snap);
    /// Starts afresh from where the pointer is.
    void switchTo(Tool tool);
    /// Asking for the same again takes the other set of axes, and a third time sets the change free.
    void constrain(Handle handle);
    /// A digit or '.'; '-' turns the sign, and '\b' takes back.
    void type(char character);

    /// With the axes that are in force.
    Gizmo gizmo() const;
    const Projection& projection() const { return m_projection; }
    /// The pivot on screen.
    glm::vec2 center() const { return m_center; }
    /// 1 for each axis that the constraint names, and 0 for the others. All are 0 while there is none.
    glm::vec3 namedAxes() const;

    TransformChange change() const;
    /// Such as "Move along X:  1.5 m".
    std::string readout() const;

private:
    void restartSlide();
    bool usesOwnAxes() const;
    std::optional<float> typedNumber() const;
    glm::vec3 turnAxis() const;
    float degrees() const;
    float factor() const;
    glm::vec3 offset() const;
    std::string amount() const;

    Gizmo m_own;
    bool m_prefersOwnAxes;
    Projection m_projection;
    glm::vec2 m_center;
    glm::vec2 m_start;
    glm::vec2 m_pixel;
    bool m_snaps = false;
    float m_radians = 0.0f; ///< Anticlockwise on screen, counting whole turns.
    Handle m_handle;
    bool m_takesOtherAxes = false;
    std::optional<GizmoDrag> m_slide;
    std::string m_digits;
    bool m_isNegative = false;
};

} // namespace kiln
