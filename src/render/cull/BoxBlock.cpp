#include "render/cull/BoxBlock.h"

#include "render/cull/Frustum.h"

namespace kiln {

std::uint64_t BoxBlock::mayBeIn(const Frustum& frustum, std::uint32_t count) const
{
    // The inner loop has a fixed length and no branch, which is what gets it vectorised.
    std::array<std::uint32_t, size> isOutside{};
    for (const glm::vec4 plane : frustum.planes()) {
        const glm::vec4 reach = glm::abs(plane);
        for (std::uint32_t lane = 0; lane < size; ++lane) {
            const float middle =
                plane.x * m_centers[0][lane] + plane.y * m_centers[1][lane] + plane.z * m_centers[2][lane];
            const float radius =
                reach.x * m_halves[0][lane] + reach.y * m_halves[1][lane] + reach.z * m_halves[2][lane];
            isOutside[lane] |= middle + radius + plane.w < 0.0f ? 1U : 0U;
        }
    }
    std::uint64_t bits = 0;
    for (std::uint32_t lane = 0; lane < count; ++lane)
        bits |= std::uint64_t{isOutside[lane] ^ 1U} << lane;
    return bits;
}

Bounds BoxBlock::around(std::uint32_t count) const
{
    Bounds whole;
    for (std::uint32_t lane = 0; lane < count; ++lane)
        whole.add({center(lane) - halfSize(lane), center(lane) + halfSize(lane)});
    return whole;
}

} // namespace kiln
