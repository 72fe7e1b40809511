#pragma once

#include "core/base/Bounds.h"

#include <array>
#include <cstdint>

namespace kiln {

class Frustum;

/// 64 boxes, kept axis by axis so that the compiler tests several with each instruction.
class BoxBlock {
public:
    static constexpr std::uint32_t size = 64;

    void set(std::uint32_t lane, const Bounds& box) { set(lane, box.center(), box.halfSize()); }
    void copy(std::uint32_t lane, const BoxBlock& from, std::uint32_t fromLane)
    {
        set(lane, from.center(fromLane), from.halfSize(fromLane));
    }
    glm::vec3 center(std::uint32_t lane) const { return {m_centers[0][lane], m_centers[1][lane], m_centers[2][lane]}; }

    /// Of the first `count` boxes, a bit for each that is not wholly outside.
    std::uint64_t mayBeIn(const Frustum& frustum, std::uint32_t count) const;
    /// Around the first `count`.
    Bounds around(std::uint32_t count) const;

private:
    using Lanes = std::array<float, size>;

    glm::vec3 halfSize(std::uint32_t lane) const { return {m_halves[0][lane], m_halves[1][lane], m_halves[2][lane]}; }

    void set(std::uint32_t lane, glm::vec3 center, glm::vec3 half)
    {
        for (int axis = 0; axis < 3; ++axis) {
            m_centers[axis][lane] = center[axis];
            m_halves[axis][lane] = half[axis];
        }
    }

    std::array<Lanes, 3> m_centers{};
    std::array<Lanes, 3> m_halves{};
};

} // namespace kiln
