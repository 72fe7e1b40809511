#include "physics/shapes/Shape.h"

#include "physics/BulletMath.h"
#include "physics/shapes/Geometry.h"
#include "physics/shapes/Heightfield.h"

#include <btBulletCollisionCommon.h>

namespace kiln {
namespace {

/// Bullet wraps hulls and cones in a margin, so they are made smaller by as much.
float marginFor(glm::vec3 half)
{
    return std::min({0.02f, half.x / 10, half.y / 10, half.z / 10});
}

/// What takes the geometry's bounds to `size`. A flat side stays flat.
glm::vec3 stretchOf(const Geometry& geometry, glm::vec3 size)
{
    const glm::vec3 own = geometry.bounds().halfSize() * 2.0f;
    return glm::mix(size / own, glm::vec3(1.0f), glm::lessThan(own, glm::vec3(1e-6f)));
}

std::unique_ptr<btCollisionShape> makeHull(const ShapePiece& piece)
{
    const float margin = marginFor(glm::abs(piece.size) / 2.0f);
    const glm::vec3 stretch = stretchOf(*piece.geometry, piece.size - glm::sign(piece.size) * 2.0f * margin);
    auto hull = std::make_unique<btConvexHullShape>();
    for (const glm::vec3 corner : piece.geometry->hull())
        hull->addPoint(toBullet((corner - piece.geometry->bounds().center()) * stretch), false);
    hull->setMargin(margin);
    hull->recalcLocalAabb();
    return hull;
}

std::unique_ptr<btCollisionShape> makePiece(const ShapePiece& piece)
{
    const glm::vec3 half = glm::abs(piece.size) / 2.0f;
    const float radius = std::max(half.x, half.y);
    switch (piece.form) {
    case BodyShape::Sphere: return std::make_unique<btSphereShape>(std::max(radius, half.z));
    case BodyShape::Capsule:
        return std::make_unique<btCapsuleShapeZ>(std::min(radius, half.z), 2 * std::max(half.z - radius, 0.0f));
    case BodyShape::Cylinder: return std::make_unique<btCylinderShapeZ>(btVector3(radius, radius, half.z));
    case BodyShape::Cone: {
        const float margin = marginFor(half);
        auto cone = std::make_unique<btConeShapeZ>(radius - margin, 2 * (half.z - margin));
        cone->setMargin(margin);
        return cone;
    }
    case BodyShape::Hull: return makeHull(piece);
    case BodyShape::Mesh:
        if (piece.heights)
            return std::make_unique<Heightfield>(*piece.heights, piece.size);
        return std::make_unique<btScaledBvhTriangleMeshShape>(&piece.geometry->triangles(),
                                                              toBullet(stretchOf(*piece.geometry, piece.size)));
    default: return std::make_unique<btBoxShape>(toBullet(half));
    }
}

/// Shared triangles cannot be moved to their centre, as the other forms are.
glm::vec3 originOf(const ShapePiece& piece)
{
    if (piece.form != BodyShape::Mesh || piece.heights)
        return piece.center;
    return piece.center - piece.rotation * (piece.geometry->bounds().center() * stretchOf(*piece.geometry, piece.size));
}

} // namespace

Shape::Shape(const ShapeRecipe& recipe)
{
    for (const ShapePiece& piece : recipe.pieces)
        m_shapes.push_back(makePiece(piece));
    if (const ShapePiece& first = recipe.pieces.front();
        m_shapes.size() == 1 && first.rotation == ShapePiece().rotation
        && (!recipe.hasMassAtOrigin || glm::length(originOf(first)) < 1e-4f)) {
        m_center = originOf(first);
        return;
    }

    glm::dvec3 moment(0.0);
    double total = 0.0;
    for (const ShapePiece& piece : recipe.pieces) {
        const double volume = std::abs(double{piece.size.x} * piece.size.y * piece.size.z);
        moment += glm::dvec3(piece.center) * volume;
        total += volume;
    }
    m_center = recipe.hasMassAtOrigin ? glm::dvec3(0.0) : moment / total;

    auto compound = std::make_unique<btCompoundShape>();
    for (std::size_t i = 0; i < recipe.pieces.size(); ++i) {
        const ShapePiece& piece = recipe.pieces[i];
        compound->addChildShape(toBullet(originOf(piece) - m_center, piece.rotation), m_shapes[i].get());
    }
    m_shapes.push_back(std::move(compound));
}

Shape::~Shape() = default;

} // namespace kiln
