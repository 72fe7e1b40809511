#pragma once

#include <glm/glm.hpp>

#include <span>
#include <vector>

namespace kiln {

/// The corners of a flat convex face, anticlockwise from outside.
using Face = std::vector<glm::vec3>;

/// The faces of the convex hull of some points.
std::vector<Face> facesAround(std::span<const glm::vec3> points);

} // namespace kiln
