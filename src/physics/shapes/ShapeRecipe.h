#pragma once

#include "physics/bodies/Body.h"

#include <glm/gtc/quaternion.hpp>

#include <memory>

namespace kiln {

class Geometry;
struct Heightmap;

/// One shape, in metres along the axes of its body's object.
struct ShapePiece {
    BodyShape form = BodyShape::Box; ///< Neither Auto nor Compound.
    glm::vec3 size{1.0f};            ///< From side to side, and never 0. A negative part mirrors the geometry.
    glm::vec3 center{0.0f};
    glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f};
    std::shared_ptr<Geometry> geometry; ///< Of a hull or a mesh; its bounds are stretched to `size`.
    /// Takes the place of a mesh's geometry.
    std::shared_ptr<const Heightmap> heights;

    bool operator==(const ShapePiece&) const = default;
};

/// All that a Shape is made from, as plain data that tells whether it has to be made again.
struct ShapeRecipe {
    std::vector<ShapePiece> pieces; ///< At least one.
    glm::vec3 scale{1.0f};          ///< The object's, which the pieces already include.
    bool hasMassAtOrigin = false;

    /// Whether a scale differs only by rounding, as that of a turning parent's child does.
    bool suits(glm::vec3 other) const
    {
        return glm::all(glm::lessThanEqual(glm::abs(other - scale), glm::abs(scale) * 1e-4f));
    }

    bool operator==(const ShapeRecipe&) const = default;
};

} // namespace kiln
