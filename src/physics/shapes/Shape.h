#pragma once

#include "physics/shapes/ShapeRecipe.h"

class btCollisionShape;

namespace kiln {

/// Owns the Bullet shapes of one body. The recipe's geometry must outlive it.
class Shape {
public:
    explicit Shape(const ShapeRecipe& recipe);
    ~Shape();

    /// A compound only if there are several pieces, or one that is turned or off its centre of mass. Its origin is at
    /// center().
    btCollisionShape& root() const { return *m_shapes.back(); }
    /// The centre of mass, by the boxes around the pieces. For a lone mesh, its own origin.
    glm::vec3 center() const { return m_center; }

private:
    std::vector<std::unique_ptr<btCollisionShape>> m_shapes;
    glm::vec3 m_center{0.0f};
};

} // namespace kiln
