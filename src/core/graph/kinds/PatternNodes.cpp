#include "core/base/Text.h"
#include "core/graph/code/NodeCode.h"
#include "core/graph/kinds/NodeCatalogue.h"

namespace kiln {
namespace {

/// Returns the pattern of the scaled position.
std::string patternPoint(NodeCode& code)
{
    code.allow2d("position");
    code.let("point", concat("vec", code.widthOfInput("position")), "$position" + code.times("scale"));
    return code.is("scale", 1.0) ? "$position" : "$point";
}

void generateNoise(NodeCode& code)
{
    const std::string point = patternPoint(code);
    const std::int64_t layers = code.option("layers").get<std::int64_t>();
    const auto noiseAt = [layers](const std::string& place) {
        return layers == 1 ? concat("noise(", place, ')')
                           : concat("fractalNoise(", place, ", ", layers, ", $roughness)");
    };
    code.give("value", noiseAt(point));
    code.give("color", concat("vec3(", noiseAt(point + " + 17.3"), ", ", noiseAt(point + " + 41.9"), ", ",
                              noiseAt(point + " - 29.6"), ')'));
}

void generateVoronoi(NodeCode& code)
{
    code.let("cells", "Voronoi",
             concat("voronoi(", patternPoint(code), code.is("randomness", 1.0) ? ")" : ", $randomness)"));
}

void generateGradient(NodeCode& code)
{
    const std::string shape = code.text("shape");
    if (shape == "radial")
        code.give("value", "max(1.0 - 2.0 * length($uv - 0.5), 0.0)");
    else if (shape == "angular")
        code.give("value", "fract(safeAngle($uv.y - 0.5, $uv.x - 0.5) / radians(360.0))");
    else if (shape == "diagonal")
        code.give("value", "clamp(mean($uv), 0.0, 1.0)");
    else
        code.give("value", shape == "u" ? "clamp($uv.x, 0.0, 1.0)" : "clamp($uv.y, 0.0, 1.0)");
}

void generateChecker(NodeCode& code)
{
    code.let("square", "float", concat("checker(", patternPoint(code), ')'));
}

} // namespace

void addPatternNodes(NodeCatalogue& nodes)
{
    using enum SocketType;
    const auto addPlace = [&nodes](std::string_view words, std::string pattern, double scale) -> NodeCatalogue& {
        nodes.input("position", Vec3, words, std::move(pattern), "A 2D one gives a flat pattern, which is cheaper.");
        return nodes.input("scale", Float, scale, "Cells in each unit.").slider(0, 32);
    };
    nodes.category("Pattern");
    nodes.kind("noise", "Noise", "Smooth random hills, from 0 to 1 and mostly near 0.5.")
        .option("layers", 3, "Each is twice as fine as the last.")
        .range(1, 10);
    addPlace("local position", "@local_position", 5.0)
        .input("roughness", Float, 0.5, "The strength of each layer beside the last.")
        .slider(0, 1)
        .output("value", Float)
        .output("color", Color, {}, "Three other noises, as for bending coordinates.")
        .generate(generateNoise);
    nodes.kind("voronoi", "Voronoi", "Cells round scattered points.");
    addPlace("local position", "@local_position", 5.0)
        .input("randomness", Float, 1.0, "0 puts the points on a grid.")
        .slider(0, 1)
        .output("distance", Float, "$cells.distance", "To the nearest point, in cells.")
        .output("edge", Float, "$cells.edge", "0 on the borders, and more inside.")
        .output("cell", Float, "$cells.cell", "A random number for each cell.")
        .output("color", Color, "$cells.color", "A random colour for each cell.")
        .generate(generateVoronoi);
    nodes.kind("checker", "Checker", "Squares or cubes of two colours.");
    addPlace("UV", "@uv", 8.0)
        .input("a", Color, glm::vec3(0.05f))
        .input("b", Color, glm::vec3(0.8f))
        .output("color", Color, "mix($a, $b, $square)")
        .output("value", Float, "$square", "0 for a and 1 for b.")
        .generate(generateChecker);
    nodes.kind("gradient", "Gradient", "Goes from 0 to 1 across the unit square.")
        .choice("shape", {"u", "v", "diagonal", "radial", "angular"}, "A radial one is 1 in the middle.")
        .input("uv", Vec2, "UV", "@uv", {})
        .output("value", Float)
        .generate(generateGradient);
}

} // namespace kiln
