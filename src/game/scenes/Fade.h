#pragma once

#include "core/world/Tick.h"

#include <glm/glm.hpp>

namespace kiln {

/// A colour that closes over the picture and opens again. It counts the game's ticks, whatever the time scale.
class Fade {
public:
    /// Goes on from how far it is closed now. `seconds` is for closing and opening together.
    void close(float seconds, glm::vec3 color)
    {
        m_step = 1.0f / std::max(1.0f, std::round(seconds * ticksPerSecond / 2));
        m_color = color;
    }

    void open() { m_step = -std::abs(m_step); }

    void tick()
    {
        m_before = m_opacity;
        m_opacity = closesNextTick() ? 1.0f : m_opacity + m_step < slack ? 0.0f : m_opacity + m_step;
    }

    bool closesNextTick() const { return m_step > 0 && m_opacity + m_step > 1.0f - slack; }
    bool isClosed() const { return m_opacity == 1.0f; }

    /// Linear RGB, and how much it covers `blend` of the way through the last tick.
    glm::vec4 cover(float blend) const { return {m_color, isClosed() ? 1.0f : glm::mix(m_before, m_opacity, blend)}; }

private:
    static constexpr float slack = 1e-4f; ///< For the rounding in a sum of steps.

    glm::vec3 m_color{0.0f};
    float m_opacity = 0.0f;
    float m_before = 0.0f;
    float m_step = 0.0f;
};

} // namespace kiln
