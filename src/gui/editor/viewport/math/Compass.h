#pragma once

#include "gui/editor/viewport/math/EditorCamera.h"
#include "gui/editor/viewport/math/Projection.h"

#include <array>

namespace kiln {

/// The orientation gizmo in the picture's top right corner: a knob for each end of each axis. Sizes are in pixels.
class Compass {
public:
    static constexpr float radius = 44.0f;
    static constexpr float knobRadius = 9.0f;

    struct Knob {
        Side side = Side::Right;
        glm::vec2 pixel{0.0f};
        float nearness = 0.0f; ///< From -1 to 1, when it points at the viewer.

        int axis() const { return static_cast<int>(side) / 2; }
        bool isPositive() const { return static_cast<int>(side) % 2 == 0; }
    };

    explicit Compass(const Projection& projection);

    glm::vec2 center() const { return m_center; }
    /// Farthest first.
    const std::array<Knob, 6>& knobs() const { return m_knobs; }

    bool contains(glm::vec2 pixel) const { return glm::distance(pixel, m_center) <= radius; }
    std::optional<Side> knobAt(glm::vec2 pixel) const;

private:
    glm::vec2 m_center;
    std::array<Knob, 6> m_knobs;
};

Side opposite(Side side);

} // namespace kiln
