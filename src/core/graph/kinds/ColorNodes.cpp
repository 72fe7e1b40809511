#include "core/base/Text.h"
#include "core/graph/RampStop.h"
#include "core/graph/code/NodeCode.h"
#include "core/graph/code/ShaderDraft.h"
#include "core/graph/kinds/NodeCatalogue.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

struct BlendMode {
    std::string_view name;
    std::string_view pattern;
};

constexpr std::array<BlendMode, 11> blendModes{{
    {"mix", "$b"},
    {"add", "$a + $b"},
    {"subtract", "max($a - $b, 0.0)"},
    {"multiply", "$a * $b"},
    {"screen", "1.0 - (1.0 - $a) * (1.0 - $b)"},
    {"overlay", "overlay($a, $b)"},
    {"darken", "min($a, $b)"},
    {"lighten", "max($a, $b)"},
    {"difference", "abs($a - $b)"},
    {"dodge", "min($a / max(1.0 - $b, 0.0001), 1.0)"},
    {"burn", "max(1.0 - (1.0 - $a) / max($b, 0.0001), 0.0)"},
}};

void generateBlend(NodeCode& code)
{
    const std::string mode = code.text("mode");
    const std::string_view blended = std::ranges::find(blendModes, mode, &BlendMode::name)->pattern;
    if (code.is("factor", 1.0))
        code.give("color", blended);
    else
        code.give("color", mode == "add" ? "$a + $b * $factor" : concat("mix($a, ", blended, ", $factor)"));
}

/// How far `t` has come from one stop to the next.
std::string progressBetween(const RampStop& from, const RampStop& to, const std::string& blend)
{
    if (blend == "steps" || from.position == to.position)
        return concat("step(", glslLiteral(to.position), ", t)");
    return concat(blend == "smooth" ? "smoothstep(" : "linearStep(", glslLiteral(from.position), ", ",
                  glslLiteral(to.position), ", t)");
}

void generateRamp(NodeCode& code)
{
    const std::vector<RampStop> stops = *readRampStops(code.option("stops"));
    const bool hasAlpha = std::ranges::any_of(stops, [](const RampStop& stop) { return stop.color.a != 1.0f; });
    const std::string_view type = hasAlpha ? "vec4" : "vec3";
    const auto colorOf = [hasAlpha](const RampStop& stop) {
        return glslLiteral(hasAlpha ? Value(stop.color) : Value(glm::vec3(stop.color)));
    };
    const GraphNode& node = code.node();
    ShaderDraft& draft = code.draft();
    const std::string& function = draft.defineOnce(concat("ramp ", node.id), [&] {
        std::vector<GeneratedLine> body{{concat(type, " color = ", colorOf(stops.front()), ';'), node.line}};
        for (std::size_t index = 1; index < stops.size(); ++index) {
            const std::string progress = progressBetween(stops[index - 1], stops[index], code.text("blend"));
            body.push_back({concat("color = mix(color, ", colorOf(stops[index]), ", ", progress, ");"), node.line});
        }
        body.push_back({"return color;", node.line});
        std::string name = draft.names().claim(ShaderDraft::stemOf(node) + "_at");
        draft.addFunction(concat(type, ' ', name, "(float t)"), body, node.line);
        return name;
    });
    code.let("rgba", type, function + "($value)");
    code.give("color", hasAlpha ? "$rgba.rgb" : function + "($value)");
    code.give("alpha", hasAlpha ? "$rgba.a" : "1.0");
}

} // namespace

void addColorNodes(NodeCatalogue& nodes)
{
    using enum SocketType;
    StringList modes;
    for (const BlendMode& mode : blendModes)
        modes.emplace_back(mode.name);

    nodes.category("Colour");
    nodes.kind("blend", "Mix colours", "Lays the colour b over a.")
        .choice("mode", std::move(modes), {})
        .input("a", Color, glm::vec3(0.0f))
        .input("b", Color, glm::vec3(1.0f))
        .input("factor", Float, 0.5, "0 gives a.")
        .slider(0, 1)
        .output("color", Color)
        .generate(generateBlend);
    nodes.kind("ramp", "Colour ramp", "Turns a number into a colour.")
        .option("stops", rampStopsValue({{0.0f, {0.0f, 0.0f, 0.0f, 1.0f}}, {1.0f, glm::vec4(1.0f)}}),
                "Each is [position, red, green, blue], with alpha after that if it is not 1.")
        .choice("blend", {"linear", "smooth", "steps"}, "How one stop gives way to the next.")
        .input("value", Float, 0.5)
        .slider(0, 1)
        .output("color", Color)
        .output("alpha", Float)
        .generate(generateRamp);
    nodes.kind("adjust_color", "Hue and saturation", "Changes a colour's hue, saturation and brightness.")
        .input("color", Color, glm::vec3(0.8f, 0.1f, 0.1f))
        .input("hue", Float, 0.0, "Added; 1 is once round the colour wheel.")
        .slider(-0.5, 0.5)
        .input("saturation", Float, 1.0, "Multiplies.")
        .slider(0, 2)
        .input("value", Float, 1.0, "Multiplies.")
        .slider(0, 2)
        .output("color", Color, "adjustHsv($color, $hue, $saturation, $value)");
    nodes.kind("hsv", "Colour from HSV", "Makes a colour from hue, saturation and value.")
        .input("hue", Float, 0.0, "0 and 1 are red.")
        .slider(0, 1)
        .input("saturation", Float, 1.0)
        .slider(0, 1)
        .input("value", Float, 1.0)
        .slider(0, 1)
        .output("color", Color, "colorFromHsv($hue, $saturation, $value)");
    nodes.kind("split_color", "Split colour", "Takes a colour apart.")
        .input("color", Color, glm::vec3(0.8f))
        .output("red", Float, "$color.r")
        .output("green", Float, "$color.g")
        .output("blue", Float, "$color.b");
    nodes.kind("combine_color", "Combine colour", "Makes a colour from three numbers.");
    for (const Name channel : {"red", "green", "blue"})
        nodes.input(channel, Float, 0.0).slider(0, 1);
    nodes.output("color", Color, "vec3($red, $green, $blue)");
}

} // namespace kiln
