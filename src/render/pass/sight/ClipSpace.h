#pragma once

#include "core/draw/Sighting.h"

#include <array>
#include <cmath>
#include <span>

namespace kiln {

/// Takes primitives in clip space, one after another, and says where they are.
class ClipSpaceSurvey {
public:
    ClipSpaceSurvey(const glm::mat4& projection, glm::ivec2 size) : m_projection(projection), m_size(size) {}

    /// A point, a line or a triangle.
    void add(std::span<const glm::vec4> corners);

    Whereabouts whereabouts() const;

private:
    static constexpr int planeCount = 6;

    void addWithin(std::span<const glm::vec4> corners);
    float depthOf(glm::vec4 clip) const;

    glm::mat4 m_projection;
    glm::vec2 m_size;
    std::size_t m_vertices = 0;
    std::array<std::size_t, planeCount> m_outside{};      ///< Vertices beyond each plane.
    std::array<float, planeCount> m_leastOutside{};       ///< How far the nearest of those is, in clip units.
    glm::vec2 m_depths{HUGE_VALF, -HUGE_VALF};            ///< The least and the greatest, in metres.
    glm::vec2 m_lowest{HUGE_VALF}, m_highest{-HUGE_VALF}; ///< Of what is within, from -1 to 1.
};

} // namespace kiln
