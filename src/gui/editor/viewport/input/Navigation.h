#pragma once

#include "gui/editor/viewport/input/Interaction.h"

namespace kiln {

class Viewpoint;

/// Orbits the camera; pans it while Shift is held, and zooms it while Ctrl is.
class Navigation : public Interaction {
public:
    Navigation(Viewpoint& viewpoint, glm::vec2 start) : m_viewpoint(&viewpoint), m_last(start) {}

    /// Positive notches go nearer.
    static void zoom(Viewpoint& viewpoint, float notches);

    void move(const Pointer& pointer) override;
    void wheel(float notches) override { zoom(*m_viewpoint, notches); }

private:
    Viewpoint* m_viewpoint;
    glm::vec2 m_last;
};

} // namespace kiln
