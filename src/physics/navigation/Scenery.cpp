#include "physics/navigation/Scenery.h"

#include "physics/BulletMath.h"
#include "physics/shapes/Polyhedron.h"
#include "physics/shapes/Shape.h"

#include <btBulletCollisionCommon.h>

namespace kiln::navigation {
namespace {

btTransform frameOf(const Shape& shape, const Placement& placement)
{
    return toBullet(placement.position + placement.rotation * shape.center(), placement.rotation);
}

Bounds boundsOf(const btCollisionShape& shape, const btTransform& frame)
{
    btVector3 min;
    btVector3 max;
    shape.getAabb(frame, min, max);
    return {toGlm(min), toGlm(max)};
}

bool overlap(const Bounds& a, const Bounds& b)
{
    return glm::all(glm::lessThanEqual(a.min, b.max)) && glm::all(glm::lessThanEqual(b.min, a.max));
}

/// Points whose hull is the shape or, if that is round, close to it.
std::vector<glm::vec3> outlineOf(const btConvexShape& shape)
{
    std::vector<glm::vec3> points;
    if (shape.isPolyhedral()) {
        const auto& polyhedron = static_cast<const btPolyhedralConvexShape&>(shape);
        for (int i = 0; i < polyhedron.getNumVertices(); ++i) {
            btVector3 corner;
            polyhedron.getVertex(i, corner);
            points.push_back(toGlm(corner));
        }
        return points;
    }
    constexpr int sides = 24;
    for (const float rise : {-20.0f, -1.5f, -0.6f, -0.01f, 0.01f, 0.6f, 1.5f, 20.0f}) {
        for (int side = 0; side < sides; ++side) {
            const float angle = SIMD_2_PI * static_cast<float>(side) / sides;
            points.push_back(toGlm(shape.localGetSupportingVertex({std::cos(angle), std::sin(angle), rise})));
        }
    }
    return points;
}

void addMesh(const btConcaveShape& mesh, const btTransform& frame, const Bounds& area, std::vector<Triangle>& solid)
{
    struct Collector final : btTriangleCallback {
        void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override
        {
            solid->push_back({toGlm(frame * corners[0]), toGlm(frame * corners[mirrored ? 2 : 1]),
                              toGlm(frame * corners[mirrored ? 1 : 2])});
        }

        btTransform frame;
        bool mirrored = false;
        std::vector<Triangle>* solid = nullptr;
    } collector;
    const btVector3& scale = mesh.getLocalScaling();
    collector.frame = frame;
    collector.mirrored = scale.x() * scale.y() * scale.z() < 0;
    collector.solid = &solid;

    const Bounds whole = boundsOf(mesh, frame);
    btVector3 min;
    btVector3 max;
    btTransformAabb(toBullet(glm::max(area.min, whole.min)), toBullet(glm::min(area.max, whole.max)), 0.0f,
                    frame.inverse(), min, max);
    mesh.processAllTriangles(&collector, min, max);
}

void addShape(const btCollisionShape& shape, const btTransform& frame, const Bounds& area, std::vector<Triangle>& solid)
{
    if (!overlap(boundsOf(shape, frame), area))
        return;
    if (shape.isCompound()) {
        const auto& compound = static_cast<const btCompoundShape&>(shape);
        for (int i = 0; i < compound.getNumChildShapes(); ++i)
            addShape(*compound.getChildShape(i), frame * compound.getChildTransform(i), area, solid);
    } else if (shape.isConcave()) {
        addMesh(static_cast<const btConcaveShape&>(shape), frame, area, solid);
    } else {
        const auto placed = [&frame](glm::vec3 point) { return toGlm(frame * toBullet(point)); };
        for (const Face& face : facesAround(outlineOf(static_cast<const btConvexShape&>(shape)))) {
            for (std::size_t i = 2; i < face.size(); ++i)
                solid.push_back({placed(face[0]), placed(face[i - 1]), placed(face[i])});
        }
    }
}

void turnFaceUp(Triangle& triangle)
{
    if (glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]).z < 0.0f)
        std::swap(triangle[1], triangle[2]);
}

} // namespace

bool isScenery(BodyKind kind, bool isGhost)
{
    return kind == BodyKind::Walkway || (kind == BodyKind::Static && !isGhost);
}

Scenery::Scenery() = default;
Scenery::~Scenery() = default;

void Scenery::put(Slot slot, const ShapeRecipe& recipe, const Placement& placement, bool isWalkway)
{
    if (!placement.isUsable())
        return remove(slot);
    Prop& prop = m_props[slot];
    if (std::exchange(prop.isWalkway, isWalkway) != isWalkway)
        countWalkways(isWalkway ? 1 : -1);
    if (prop.recipe != recipe) {
        prop.shape = std::make_unique<Shape>(recipe);
        prop.recipe = recipe;
    } else if (prop.placement.position == placement.position && prop.placement.rotation == placement.rotation) {
        return;
    }
    prop.placement = placement;
    m_changes.push_back(std::exchange(prop.bounds, boundsOf(prop.shape->root(), frameOf(*prop.shape, placement))));
    m_changes.push_back(prop.bounds);
}

void Scenery::remove(Slot slot)
{
    const auto removed = m_props.extract(slot);
    if (!removed)
        return;
    m_changes.push_back(removed.mapped().bounds);
    if (removed.mapped().isWalkway)
        countWalkways(-1);
}

void Scenery::countWalkways(int more)
{
    m_walkways += more;
    m_changes.push_back(bounds());
}

Bounds Scenery::bounds() const
{
    Bounds whole;
    for (const auto& [slot, prop] : m_props)
        whole.add(prop.bounds);
    return whole;
}

void Scenery::collect(const Bounds& area, std::vector<Triangle>& solid) const
{
    for (const auto& [slot, prop] : m_props) {
        if (prop.isWalkway != (m_walkways > 0) || !overlap(prop.bounds, area))
            continue;
        const std::size_t first = solid.size();
        addShape(prop.shape->root(), frameOf(*prop.shape, prop.placement), area, solid);
        if (prop.isWalkway)
            std::ranges::for_each(std::span(solid).subspan(first), turnFaceUp);
    }
}

} // namespace kiln::navigation
