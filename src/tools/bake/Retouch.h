#pragma once

#include <glm/glm.hpp>

#include <vector>

// From the light that was traced to a picture that can be smoothed. The steps are in the order that they are used.

namespace kiln::bake {

class TexelSheet;
struct AtlasPlan;

/// Has neighbours share their light where it differs by no more than its grain explains. So edges stay, no light is
/// gained or lost, and none passes a wall.
void denoise(TexelSheet& sheet);

/// Smoothing reads the texels on both sides of a thin wall, and those under a thick one. These get the darker side's
/// light, so that none leaks in.
void sealWalls(TexelSheet& sheet);

/// By row and column. Each chart is widened by the texels that smoothing reads around it.
std::vector<glm::vec3> paddedPicture(const TexelSheet& sheet);

/// Makes the two sides of each cut through a smooth surface agree.
void stitchSeams(const AtlasPlan& plan, std::vector<glm::vec3>& picture);

} // namespace kiln::bake
