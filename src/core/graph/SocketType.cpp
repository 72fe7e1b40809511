#include "core/graph/SocketType.h"

#include "core/base/Text.h"
#include "core/glsl/ShaderParameter.h"

#include <algorithm>
#include <array>

namespace kiln {
namespace {

struct SocketFacts {
    std::string_view description;
    std::string_view glsl;
    int width;
};

const SocketFacts& factsOf(SocketType type)
{
    static constexpr std::array<SocketFacts, 7> facts{{
        {"a number", "float", 1},
        {"a 2D vector", "vec2", 2},
        {"a vector", "vec3", 3},
        {"a 4D vector", "vec4", 4},
        {"a colour", "vec3", 3},
        {"an image", "sampler2D", 0},
        {"a number or a vector", "float", 1},
    }};
    return facts[static_cast<std::size_t>(type)];
}

std::string floatLiteral(double number)
{
    const std::string text = formatNumber(static_cast<float>(number));
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

} // namespace

std::string_view describe(SocketType type)
{
    return factsOf(type).description;
}

std::string_view glslTypeOf(SocketType type)
{
    return factsOf(type).glsl;
}

int widthOf(SocketType type)
{
    return factsOf(type).width;
}

SocketType socketTypeOf(const Value& value)
{
    switch (value.type()) {
    case Value::Type::Vec2: return SocketType::Vec2;
    case Value::Type::Vec3: return SocketType::Vec3;
    case Value::Type::Vec4: return SocketType::Vec4;
    default: return SocketType::Float;
    }
}

std::string glslLiteral(const Value& value)
{
    StringList parts;
    for (const double number : numbersIn(value))
        parts.push_back(floatLiteral(number));
    if (parts.size() == 1)
        return parts.front();
    const bool isUniform = std::ranges::count(parts, parts.front()) == std::ssize(parts);
    return concat("vec", parts.size(), '(', isUniform ? parts.front() : join(parts, ", "), ')');
}

bool canConvert(SocketType from, SocketType to)
{
    return (from == SocketType::Image) == (to == SocketType::Image);
}

std::string conversionPattern(SocketType from, SocketType to)
{
    const int have = widthOf(from);
    const int want = widthOf(to);
    if (have == want)
        return "$value";
    if (want == 1)
        return from == SocketType::Color ? "brightness($value)" : "mean($value)";
    if (have == 1)
        return concat(glslTypeOf(to), "($value)");
    if (have > want)
        return want == 2 ? "$value.xy" : to == SocketType::Color ? "$value.rgb" : "$value.xyz";
    return concat(glslTypeOf(to), "($value", have == 2 ? ", 0.0" : "", want == 4 ? ", 1.0)" : ")");
}

} // namespace kiln
