#pragma once

#include "core/draw/DrawLine.h"
#include "core/world/World.h"
#include "physics/bodies/Body.h"

namespace kiln {
struct Placement;
struct ShapeRecipe;
} // namespace kiln

namespace kiln::physics {

/// In sRGB.
glm::vec3 colorOf(BodyKind kind);

void outlineShape(const ShapeRecipe& recipe, const Placement& placement, glm::vec3 color, std::vector<DrawLine>& lines);

/// The object has a Joint.
void outlineJoint(Object object, std::vector<DrawLine>& lines);

} // namespace kiln::physics
