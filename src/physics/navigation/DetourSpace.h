#pragma once

#include <glm/glm.hpp>

// Recast and Detour have Y up. These turn the axes without mirroring them, so triangles keep their winding.

namespace kiln::navigation {

inline glm::vec3 toDetour(glm::vec3 point)
{
    return {point.y, point.z, point.x};
}

inline glm::vec3 fromDetour(glm::vec3 point)
{
    return {point.z, point.x, point.y};
}

inline glm::vec3 fromDetour(const float* point)
{
    return {point[2], point[0], point[1]};
}

} // namespace kiln::navigation
