#include "core/base/Text.h"
#include "core/graph/code/NodeCode.h"
#include "core/graph/kinds/NodeCatalogue.h"

#include <algorithm>

namespace kiln {
namespace {

bool isNeverZero(const NodeCode& code, Name input)
{
    const std::vector<double> numbers = code.numbers(input);
    return !numbers.empty() && std::ranges::count(numbers, 0.0) == 0;
}

bool isSurelyBelow(const NodeCode& code, Name low, Name high)
{
    const std::vector<double> from = code.numbers(low);
    const std::vector<double> to = code.numbers(high);
    return !from.empty() && !to.empty() && from.front() < to.front();
}

void generateSmoothStep(NodeCode& code)
{
    code.give("result", isSurelyBelow(code, "from", "to") ? "smoothstep($from, $to, $value)"
                                                          : "smoothstep(0.0, 1.0, linearStep($from, $to, $value))");
}

void generateMapRange(NodeCode& code)
{
    const int width = code.widthOfInput("value");
    const std::string type = width == 1 ? "float" : concat("vec", width);
    std::string share = "linearStep($from_min, $from_max, $value)";
    if (!code.option("clamp").get<bool>()) {
        const bool isUnit = code.is("from_min", 0.0) && code.is("from_max", 1.0);
        const std::string_view span = width == 1 ? "$from_max - $from_min" : "$span";
        code.let("span", type, type + "($from_max - $from_min)");
        share = isUnit ? "$value" : concat("safeDivide($value - $from_min, ", span, ')');
    }
    if (code.is("to_min", 0.0) && code.is("to_max", 1.0))
        code.give("result", share);
    else if (width == 1)
        code.give("result", concat("mix($to_min, $to_max, ", share, ')'));
    else
        code.give("result", concat("mix(", type, "($to_min), ", type, "($to_max), ", share, ')'));
}

void addArithmetic(NodeCatalogue& nodes)
{
    const auto binary = [&nodes](Name name, std::string title, std::string doc, double b, std::string pattern) {
        nodes.kind(name, std::move(title), std::move(doc))
            .input("a", SocketType::Any, 0.0)
            .input("b", SocketType::Any, b);
        nodes.output("result", SocketType::Any, std::move(pattern));
    };
    binary("add", "Add", "a + b.", 0.0, "~a + ~b");
    binary("subtract", "Subtract", "a - b.", 0.0, "~a - ~b");
    binary("multiply", "Multiply", "a times b.", 1.0, "~a * ~b");
    binary("divide", "Divide", "a / b, or 0 where b is 0.", 1.0, {});
    nodes.generate(
        [](NodeCode& code) { code.give("result", isNeverZero(code, "b") ? "~a / ~b" : "safeDivide($a, $b)"); });
    binary("modulo", "Modulo", "What is left of a after dividing by b, or 0 where b is 0.", 1.0, {});
    nodes.generate(
        [](NodeCode& code) { code.give("result", isNeverZero(code, "b") ? "mod($a, ~b)" : "safeMod($a, $b)"); });
    binary("power", "Power", "a to the power of b, or 0 where that has no value.", 2.0, "safePower($a, $b)");
    binary("minimum", "Minimum", "The less of a and b.", 1.0, "min($a, ~b)");
    binary("maximum", "Maximum", "The greater of a and b.", 0.0, "max($a, ~b)");
    binary("greater", "Greater than", "1 where a is greater than b, and 0 elsewhere.", 0.5, "1.0 - step(~a, $b)");
    binary("less", "Less than", "1 where a is less than b, and 0 elsewhere.", 0.5, "1.0 - step(~b, $a)");
    nodes.kind("multiply_add", "Multiply and add", "a times b, plus c.")
        .input("a", SocketType::Any, 0.0)
        .input("b", SocketType::Any, 1.0)
        .input("c", SocketType::Any, 0.0)
        .output("result", SocketType::Any, "~a * ~b + ~c");
}

void addFunctionsOfOne(NodeCatalogue& nodes)
{
    const auto unary = [&nodes](Name name, std::string title, std::string doc, std::string pattern) {
        nodes.kind(name, std::move(title), std::move(doc)).input("value", SocketType::Any, 0.0);
        nodes.output("result", SocketType::Any, std::move(pattern));
    };
    unary("one_minus", "One minus", "Inverts a mask or a colour.", "1.0 - $value");
    unary("negate", "Negate", "Changes the sign.", "-$value");
    unary("absolute", "Absolute", "Drops the sign.", "abs($value)");
    unary("sign", "Sign", "-1, 0 or 1.", "sign($value)");
    unary("floor", "Floor", "Rounds down.", "floor($value)");
    unary("ceiling", "Ceiling", "Rounds up.", "ceil($value)");
    unary("round", "Round", "The nearest whole number; a half goes up.", "floor($value + 0.5)");
    unary("fraction", "Fraction", "What lies above the floor, which repeats from 0 to 1.", "fract($value)");
    unary("ping_pong", "Ping-pong", "Goes from 0 up to 1 and back, again and again.",
          "1.0 - abs(mod($value, 2.0) - 1.0)");
    unary("square_root", "Square root", "0 for a negative number.", "sqrt(max($value, 0.0))");
    unary("exponential", "Exponential", "e to this power.", "exp(min($value, 80.0))");
    unary("logarithm", "Logarithm", "To the base e. About -69 for 0 and below.", "log(max($value, 1e-30))");

    nodes.category("Trigonometry");
    unary("sine", "Sine", "Of radians.", "sin($value)");
    unary("cosine", "Cosine", "Of radians.", "cos($value)");
    unary("tangent", "Tangent", "Of radians.", "tan($value)");
    unary("arcsine", "Arcsine", "In radians.", "asin(clamp($value, -1.0, 1.0))");
    unary("arccosine", "Arccosine", "In radians.", "acos(clamp($value, -1.0, 1.0))");
    unary("radians", "To radians", "From degrees.", "radians($value)");
    nodes.kind("arctangent", "Arctangent", "The angle of the point x, y, in radians from -pi to pi.")
        .input("y", SocketType::Float, 0.0)
        .input("x", SocketType::Float, 1.0)
        .output("result", SocketType::Float, "safeAngle($y, $x)");
}

void addRanges(NodeCatalogue& nodes)
{
    using enum SocketType;
    nodes.kind("mix", "Mix", "Goes from a to b as the factor goes from 0 to 1, and on beyond.")
        .input("a", Any, 0.0)
        .input("b", Any, 1.0)
        .input("factor", Any, 0.5)
        .slider(0, 1)
        .output("result", Any, "mix($a, $b, ~factor)");
    nodes.kind("clamp", "Clamp", "Keeps a value between two limits.")
        .input("value", Any, 0.0)
        .input("min", Float, 0.0)
        .input("max", Float, 1.0)
        .output("result", Any)
        .generate([](NodeCode& code) {
            const bool isOrdered = isSurelyBelow(code, "min", "max");
            code.give("result", isOrdered ? "clamp($value, $min, $max)" : "min(max($value, $min), $max)");
        });
    nodes.kind("step", "Step", "0 below the edge, and 1 from there on.")
        .input("value", Any, 0.0)
        .input("edge", Any, 0.5)
        .output("result", Any, "step(~edge, $value)");
    nodes.kind("smooth_step", "Smooth step", "Eases from 0 to 1 between two edges, which may be either way round.")
        .input("value", Any, 0.0)
        .input("from", Float, 0.0)
        .input("to", Float, 1.0)
        .output("result", Any)
        .generate(generateSmoothStep);
    nodes.kind("map_range", "Map range", "Carries a value from one range to another.")
        .option("clamp", true, "Whether it stops at the ends.")
        .input("value", Any, 0.0)
        .input("from_min", Float, 0.0)
        .input("from_max", Float, 1.0)
        .input("to_min", Float, 0.0)
        .input("to_max", Float, 1.0)
        .output("result", Any)
        .generate(generateMapRange);
}

} // namespace

void addMathNodes(NodeCatalogue& nodes)
{
    nodes.category("Range");
    addRanges(nodes);
    nodes.category("Maths");
    addArithmetic(nodes);
    addFunctionsOfOne(nodes);
}

} // namespace kiln
