#include "physics/debug/Outlines.h"

#include "core/world/WorldSpace.h"
#include "logic/run/ObjectIndex.h"
#include "physics/BulletMath.h"
#include "physics/bodies/Placement.h"
#include "physics/debug/Pen.h"
#include "physics/joints/Joint.h"
#include "physics/joints/JointFrame.h"
#include "physics/shapes/Geometry.h"
#include "physics/shapes/Heightfield.h"
#include "physics/shapes/Polyhedron.h"
#include "physics/shapes/ShapeRecipe.h"

#include <algorithm>

namespace kiln::physics {
namespace {

constexpr glm::vec3 unitX(1, 0, 0);
constexpr glm::vec3 unitY(0, 1, 0);
constexpr glm::vec3 unitZ(0, 0, 1);

constexpr glm::vec3 jointColor(1.0f, 0.3f, 0.2f);
constexpr float jointSize = 0.25f; // m
/// Of a larger mesh, an even sample is drawn.
constexpr std::size_t mostOutlinedTriangles = 20'000;

void outlineBox(const Pen& pen, glm::vec3 half)
{
    for (int axis = 0; axis < 3; ++axis) {
        for (const glm::vec2 side : {glm::vec2(1, 1), glm::vec2(1, -1), glm::vec2(-1, 1), glm::vec2(-1, -1)}) {
            glm::vec3 from = half;
            from[(axis + 1) % 3] *= side.x;
            from[(axis + 2) % 3] *= side.y;
            glm::vec3 to = from;
            to[axis] = -to[axis];
            pen.line(from, to);
        }
    }
}

/// Two circles about Z, `half` above and below the origin, and four lines between them.
void outlineDrum(const Pen& pen, float lowerRadius, float upperRadius, float half)
{
    pen.arc(-unitZ * half, unitX * lowerRadius, unitY * lowerRadius);
    pen.arc(unitZ * half, unitX * upperRadius, unitY * upperRadius);
    for (const glm::vec3 out : {unitX, unitY, -unitX, -unitY})
        pen.line(out * lowerRadius - unitZ * half, out * upperRadius + unitZ * half);
}

/// `half` is that of the straight part.
void outlineCapsule(const Pen& pen, float radius, float half)
{
    outlineDrum(pen, radius, radius, half);
    for (const glm::vec3 out : {unitX, unitY}) {
        for (const glm::vec3 up : {unitZ, -unitZ})
            pen.arc(up * half, out * radius, up * radius, 0.0f, glm::pi<float>());
    }
}

void outlineGeometry(const Pen& pen, const ShapePiece& piece)
{
    Geometry& geometry = *piece.geometry;
    const glm::vec3 own = geometry.bounds().halfSize() * 2.0f;
    const glm::vec3 stretch = piece.size / glm::max(own, 1e-6f);
    const auto edge = [&](glm::vec3 from, glm::vec3 to) {
        pen.line((from - geometry.bounds().center()) * stretch, (to - geometry.bounds().center()) * stretch);
    };
    if (piece.form == BodyShape::Hull) {
        for (const Face& face : facesAround(geometry.hull())) {
            for (std::size_t i = 0; i < face.size(); ++i)
                edge(face[i], face[(i + 1) % face.size()]);
        }
        return;
    }
    const std::span<const int> indices = geometry.indices();
    const std::size_t stride = 3 * (1 + indices.size() / 3 / mostOutlinedTriangles);
    for (std::size_t first = 0; first + 2 < indices.size(); first += stride) {
        for (std::size_t i = 0; i < 3; ++i)
            edge(geometry.positions()[indices[first + i]], geometry.positions()[indices[first + (i + 1) % 3]]);
    }
}

/// Only its rim: the rest is just what is drawn, and lines all over would hide that from someone who sculpts it.
void outlineHeights(const Pen& pen, const ShapePiece& piece)
{
    const Heightfield field(*piece.heights, piece.size);
    const int cells = piece.heights->cells;
    for (int along = 0; along < cells; ++along) {
        for (const int side : {0, cells}) {
            pen.line(field.vertex({along, side}), field.vertex({along + 1, side}));
            pen.line(field.vertex({side, along}), field.vertex({side, along + 1}));
        }
    }
}

void outlinePiece(const Pen& pen, const ShapePiece& piece)
{
    const glm::vec3 half = glm::abs(piece.size) / 2.0f;
    const float radius = std::max(half.x, half.y);
    switch (piece.form) {
    case BodyShape::Sphere: return outlineCapsule(pen, std::max(radius, half.z), 0.0f);
    case BodyShape::Capsule: return outlineCapsule(pen, std::min(radius, half.z), std::max(half.z - radius, 0.0f));
    case BodyShape::Cylinder: return outlineDrum(pen, radius, radius, half.z);
    case BodyShape::Cone: return outlineDrum(pen, radius, 0.0f, half.z);
    case BodyShape::Hull:
    case BodyShape::Mesh: return piece.heights ? outlineHeights(pen, piece) : outlineGeometry(pen, piece);
    default: return outlineBox(pen, half);
    }
}

/// In the joint's frame, as it stands on its own body's side.
void outlineFreedom(const Pen& pen, const Joint& joint)
{
    const glm::vec3 y = unitY * jointSize;
    const glm::vec3 z = unitZ * jointSize;
    const glm::vec3 pivot(0.0f);
    if (joint.kind == JointKind::Hinge) {
        const auto angle = [&](float degrees) {
            return glm::radians(std::clamp(degrees, -180.0f, 180.0f) - joint.position);
        };
        pen.line(-2 * jointSize * unitX, 2 * jointSize * unitX);
        pen.line(pivot, y * 1.5f);
        pen.arc(pivot, y, z, angle(joint.limited ? joint.min : -180), angle(joint.limited ? joint.max : 180));
    } else if (joint.kind == JointKind::Slider) {
        const glm::vec2 ends = joint.limited ? glm::vec2(joint.min, joint.max) - joint.position : glm::vec2(-1, 1);
        pen.line(unitX * ends.x, unitX * ends.y);
        for (const float stop : {joint.limited ? ends.x : 0.0f, joint.limited ? ends.y : 0.0f})
            pen.arc(unitX * stop, y / 2.0f, z / 2.0f);
    } else if (joint.kind == JointKind::Generic) {
        for (const glm::vec3 arm : {2 * jointSize * unitX, 1.5f * y, z})
            pen.line(pivot, arm);
    } else if (joint.kind == JointKind::Fixed) {
        outlineBox(pen, glm::vec3(jointSize / 2));
    } else {
        outlineCapsule(pen, jointSize / 2, 0.0f);
    }
}

} // namespace

glm::vec3 colorOf(BodyKind kind)
{
    switch (kind) {
    case BodyKind::Static: return {0.2f, 0.9f, 0.3f};
    case BodyKind::Dynamic: return {1.0f, 0.55f, 0.1f};
    case BodyKind::Kinematic: return {0.35f, 0.45f, 1.0f};
    case BodyKind::Walkway: return {0.1f, 0.6f, 0.6f};
    case BodyKind::Trigger: return {1.0f, 0.95f, 0.15f};
    default: return {1.0f, 0.3f, 0.9f};
    }
}

void outlineShape(const ShapeRecipe& recipe, const Placement& placement, glm::vec3 color, std::vector<DrawLine>& lines)
{
    const glm::mat4 toWorld = Transform{placement.position, placement.rotation}.matrix();
    for (const ShapePiece& piece : recipe.pieces)
        outlinePiece({lines, toWorld * Transform{piece.center, piece.rotation}.matrix(), color}, piece);
}

void outlineJoint(Object object, std::vector<DrawLine>& lines)
{
    const auto& joint = object.read<Joint>();
    if (joint.broken)
        return;
    const btTransform frame = jointFrameOf(object);
    const glm::vec3 pivot = toGlm(frame.getOrigin());
    outlineFreedom({lines, Transform{pivot, toGlm(frame.getRotation())}.matrix(), jointColor}, joint);
    if (joint.to.empty())
        return;
    if (const Object partner = object.world().service<logic::ObjectIndex>().named(joint.to).nearestTo(object))
        lines.push_back({{pivot, jointColor}, {worldPosition(partner), jointColor}});
}

} // namespace kiln::physics
