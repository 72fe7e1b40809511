#pragma once

#include "core/base/Bounds.h"
#include "core/draw/View.h"

#include <optional>

namespace kiln {

/// The side of the scene that the eye is on. Each pair is the positive and the negative end of X, Y and Z.
enum class Side { Right, Left, Back, Front, Top, Bottom };

/// An eye that looks at a pivot, with Z up. Its distance from the pivot is the scale of the work in hand:
/// panning, flying and the near plane all follow it.
class EditorCamera {
public:
    static constexpr float fov = 50.0f;

    /// With clip planes that hold all of `content`.
    View view(const Bounds& content = {}) const;

    glm::vec3 pivot() const { return m_pivot; }
    glm::vec3 eye() const;
    float distance() const { return m_distance; }

    /// The eye circles the pivot. Positive degrees turn the gaze right and down.
    void orbit(glm::vec2 degrees);
    /// As orbit(), but the eye stays where it is.
    void look(glm::vec2 degrees);
    /// What is at the pivot moves right and down by these shares of the picture's height.
    void pan(glm::vec2 shares);
    /// Multiplies the distance by moving the eye.
    void zoom(float factor);
    /// Multiplies the distance by moving the pivot.
    void reach(float factor);
    /// In metres: right, up along the world's Z, and back.
    void fly(glm::vec3 metres);
    /// Moves the pivot, and the eye with it.
    void centerOn(glm::vec3 point) { m_pivot = point; }

    /// Fills a picture with the box, keeping the direction. A box with no size is shown with room around it.
    void frame(const Bounds& box, float aspect);
    /// Looks along an axis, with no perspective until the camera is turned.
    void lookFrom(Side side);
    /// The side if the camera looks exactly along an axis.
    std::optional<Side> side() const;
    /// Takes another view's place and direction, without its roll.
    void adopt(const View& other);

    bool isOrthographic() const { return m_lens != Lens::Perspective; }
    void setOrthographic(bool orthographic) { m_lens = orthographic ? Lens::Orthographic : Lens::Perspective; }

private:
    enum class Lens { Perspective, Orthographic, OrthographicUntilTurned };

    /// Columns: right, up, back.
    glm::mat3 axes() const;
    float heightAtPivot() const;

    glm::vec3 m_pivot{0.0f};
    float m_distance = 10.0f;
    glm::vec2 m_angles{30.0f, 25.0f}; ///< Degrees of the eye: about Z from the front, and above the horizon.
    Lens m_lens = Lens::Perspective;
};

} // namespace kiln
