#include "core/graph/kinds/NodeCatalogue.h"

namespace kiln {

void addVectorNodes(NodeCatalogue& nodes)
{
    using enum SocketType;
    const glm::vec3 zero(0.0f);
    const glm::vec3 up(0.0f, 0.0f, 1.0f);
    nodes.category("Vector");
    nodes.kind("split", "Split vector", "Takes a vector apart.")
        .input("vector", Vec3, zero)
        .output("x", Float, "$vector.x")
        .output("y", Float, "$vector.y")
        .output("z", Float, "$vector.z");
    nodes.kind("combine", "Combine vector", "Makes a vector from numbers.")
        .input("x", Float, 0.0)
        .input("y", Float, 0.0)
        .input("z", Float, 0.0)
        .output("vector", Vec3, "vec3($x, $y, $z)")
        .output("xy", Vec2, "vec2($x, $y)");
    nodes.kind("length", "Length", "How long a vector is.")
        .input("vector", Any, 0.0)
        .output("length", Float, "length($vector)");
    nodes.kind("distance", "Distance", "How far apart two points are.")
        .input("a", Any, 0.0)
        .input("b", Any, 0.0)
        .output("distance", Float, "distance($a, $b)");
    nodes.kind("normalize", "Normalise", "The same direction with the length 1. Zero stays zero.")
        .input("vector", Any, 0.0)
        .output("result", Any, "safeNormalize($vector)");
    nodes.kind("dot", "Dot product", "For directions, 1 if they agree and 0 at right angles.")
        .input("a", Vec3, zero)
        .input("b", Vec3, up)
        .output("result", Float, "dot($a, $b)");
    nodes.kind("cross", "Cross product", "A vector at right angles to both.")
        .input("a", Vec3, zero)
        .input("b", Vec3, up)
        .output("result", Vec3, "cross($a, $b)");
    nodes.kind("reflect", "Reflect", "Bounces a direction off a surface.")
        .input("vector", Vec3, zero)
        .input("normal", Vec3, "surface's normal", "@normal", "Of length 1.")
        .output("result", Vec3, "reflect($vector, $normal)");
    nodes.kind("rotate", "Rotate vector", "Turns a vector anticlockwise round an axis.")
        .input("vector", Vec3, zero)
        .input("axis", Vec3, up)
        .input("angle", Float, 0.0)
        .unit("deg")
        .slider(-180, 180)
        .output("result", Vec3, "rotateAround($vector, $axis, radians($angle))");
}

} // namespace kiln
